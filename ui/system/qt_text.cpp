#include "ui/system/qt_text.h"

#include <QLocale>

namespace mazewright {

QString asSentence(std::string_view message)
{
    if (message.empty())
        return {};
    const QString text = toQt(message);
    return text.left(1).toUpper() + text.mid(1) + (text.endsWith(u'.') ? QString() : QStringLiteral("."));
}

QString asList(const std::vector<std::string>& items)
{
    QStringList list;
    for (const std::string& item : items)
        list.append(toQt(item));
    return QLocale(QLocale::English, QLocale::UnitedKingdom).createSeparatedList(list);
}

} // namespace mazewright
