#pragma once

#include "ui/system/process_tree.h"

#include <QJsonObject>
#include <QPointF>
#include <QTemporaryDir>

namespace mazewright::test {

/// A headless Chromium with one tab, driven through its DevTools protocol. Its input is the browser's own,
/// and not events that a script has made.
class Browser {
public:
    enum class Pointer : std::uint8_t { Mouse, Finger };

    /// Empty if there is none, or it cannot be driven on this system.
    static QString program();
    Browser();

    void open(const QString& file);
    void resize(QSize size);
    void setDark(bool isDark);

    QJsonValue evaluate(const QString& script);
    QString textOf(const QString& id)
    {
        return evaluate("document.getElementById('" + id + "').textContent").toString();
    }

    /// Such as "ArrowUp".
    void press(const QString& key, bool withShift = false);
    /// In the page's pixels. One place is a click or a tap.
    void drag(Pointer pointer, const QList<QPointF>& places);
    void clickOn(const QString& selector);

    /// The addresses of all that has been asked for, and every error of a script or of the page's policy.
    QStringList requests;
    QStringList errors;

private:
    QJsonObject call(const QString& method, const QJsonObject& parameters = {});
    /// Throws if none comes.
    QJsonObject nextMessage();

    QTemporaryDir profile_;
    ProcessTree process_;
    QByteArray received_;
    QString session_;
    int lastId_ = 0;
    bool hasLoaded_ = false;
};

} // namespace mazewright::test
