#include "tests/app/browser.h"

#include "ui/system/system.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSize>
#include <QStandardPaths>
#include <QUrl>

namespace mazewright::test {

QString Browser::program()
{
    for (const char* name : {"chromium", "chromium-browser", "google-chrome"}) {
        if (QString found = QStandardPaths::findExecutable(name);
            !found.isEmpty() && thisSystem == System::Linux)
            return found;
    }
    return {};
}

Browser::Browser()
{
    // It speaks through descriptors 3 and 4, and as root it will not start with its sandbox.
    const QString script =
        R"([ $(id -u) != 0 ] || set -- "$@" --no-sandbox; exec "$@" 3<&0 4>&1 >/dev/null 2>&1 </dev/null)";
    process_.start("sh",
                   {"-c", script, "sh", program(), "--headless", "--remote-debugging-pipe", "--disable-gpu",
                    "--no-first-run", "--disable-quic", "--disable-background-networking",
                    "--disable-component-update", "--disable-sync", "--user-data-dir=" + profile_.path()});
    const QJsonValue tab = call("Target.createTarget", {{"url", "about:blank"}})["targetId"];
    session_ = call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}})["sessionId"].toString();
    for (const QString domain : {"Page", "Runtime", "Network", "Log"})
        call(domain + ".enable");
    call("Emulation.setTouchEmulationEnabled", {{"enabled", true}});
    resize({1280, 720});
}

QJsonObject Browser::nextMessage()
{
    while (!received_.contains('\0')) {
        if (!process_.waitForReadyRead(60'000))
            throw std::runtime_error("the browser does not answer");
        received_ += process_.readAllStandardOutput();
    }
    const qsizetype end = received_.indexOf('\0');
    const QJsonValue message = QJsonDocument::fromJson(received_.first(end)).object();
    received_.remove(0, end + 1);
    const QString method = message["method"].toString();
    if (method == "Network.requestWillBeSent")
        requests << message["params"]["request"]["url"].toString();
    if (method == "Runtime.exceptionThrown" || method == "Log.entryAdded" || message["error"].isObject())
        errors << QJsonDocument(message.toObject()).toJson(QJsonDocument::Compact);
    hasLoaded_ = hasLoaded_ || method == "Page.loadEventFired";
    return message.toObject();
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters)
{
    QJsonObject request{{"id", ++lastId_}, {"method", method}, {"params", parameters}};
    if (!session_.isEmpty())
        request.insert("sessionId", session_);
    process_.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
    for (;;) {
        if (const QJsonObject message = nextMessage(); message["id"] == lastId_)
            return message["result"].toObject();
    }
}

void Browser::open(const QString& file)
{
    hasLoaded_ = false;
    call("Page.navigate", {{"url", QUrl::fromLocalFile(file).toString(QUrl::FullyEncoded)}});
    while (!hasLoaded_)
        nextMessage();
}

void Browser::resize(QSize size)
{
    call("Emulation.setDeviceMetricsOverride",
         {{"width", size.width()}, {"height", size.height()}, {"deviceScaleFactor", 1}, {"mobile", false}});
}

void Browser::setDark(bool isDark)
{
    call("Emulation.setEmulatedMedia",
         {{"features",
           QJsonArray{QJsonObject{{"name", "prefers-color-scheme"}, {"value", isDark ? "dark" : "light"}}}}});
}

QJsonValue Browser::evaluate(const QString& script)
{
    const QJsonValue result = call("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}});
    if (result["exceptionDetails"].isObject())
        errors << script + ": " + result["result"]["description"].toString();
    return result["result"]["value"];
}

void Browser::press(const QString& key, bool withShift)
{
    static const QMap<QString, int> codes{
        {"Backspace", 8}, {"Tab", 9},        {"Enter", 13},   {" ", 32},          {"End", 35},
        {"Home", 36},     {"ArrowLeft", 37}, {"ArrowUp", 38}, {"ArrowRight", 39}, {"ArrowDown", 40}};
    for (const char* type : {"keyDown", "keyUp"})
        call("Input.dispatchKeyEvent", {{"type", type},
                                        {"key", key},
                                        {"windowsVirtualKeyCode", codes.value(key)},
                                        {"modifiers", withShift ? 8 : 0},
                                        {"text", key == "Enter" ? "\r" : ""}});
}

void Browser::drag(Pointer pointer, const QList<QPointF>& places)
{
    const auto send = [&](const char* ofMouse, const char* ofFinger, QPointF at, bool isDown) {
        const QJsonObject point{{"x", at.x()}, {"y", at.y()}};
        if (pointer == Pointer::Finger)
            call("Input.dispatchTouchEvent",
                 {{"type", ofFinger}, {"touchPoints", isDown ? QJsonArray{point} : QJsonArray()}});
        else
            call("Input.dispatchMouseEvent",
                 {{"type", ofMouse}, {"x", at.x()}, {"y", at.y()}, {"button", "left"}, {"clickCount", 1}});
    };
    send("mousePressed", "touchStart", places.first(), true);
    for (const QPointF place : places.sliced(1))
        send("mouseMoved", "touchMove", place, true);
    send("mouseReleased", "touchEnd", places.last(), false);
}

void Browser::clickOn(const QString& selector)
{
    const QJsonValue box =
        evaluate("document.querySelector('" + selector + "').getBoundingClientRect().toJSON()");
    drag(Pointer::Mouse, {QPointF(box["x"].toDouble() + box["width"].toDouble() / 2,
                                  box["y"].toDouble() + box["height"].toDouble() / 2)});
}

} // namespace mazewright::test
