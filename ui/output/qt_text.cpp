#include "ui/output/qt_text.h"

#include <QCoreApplication>
#include <QLocale>

namespace mazewright {

QString translated(std::string_view text)
{
    return QCoreApplication::translate("core", std::string(text).c_str());
}

QString asSentence(std::string_view message)
{
    const QString text = toQt(message);
    return text.left(1).toUpper() + text.mid(1) + (text.endsWith(u'.') ? QString() : QStringLiteral("."));
}

QString asList(const std::vector<std::string>& items)
{
    QStringList list;
    for (const std::string& item : items)
        list.append(translated(item));
    return QLocale(QLocale::English, QLocale::UnitedKingdom).createSeparatedList(list);
}

} // namespace mazewright
