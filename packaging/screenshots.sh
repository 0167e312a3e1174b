#!/usr/bin/env bash
# Retakes docs/images from the real programs in the folder given. Run it through ./dev screenshots.
set -euo pipefail

bin=$1
root=$(cd "$(dirname "$0")/.." && pwd)
images=$root/docs/images
samples=$root/resources/samples
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
export XDG_CONFIG_HOME=$home XDG_RUNTIME_DIR=$home LANG=C.UTF-8 QT_QPA_PLATFORM=xcb

focus_on() {
    xdotool windowfocus --sync "$(timeout 30 xdotool search --sync --onlyvisible --name "$1" | tail -n 1)" sleep 0.5
}

# shoot NAME FILE KEY...
shoot() {
    local name=$1 file=$2 program window
    shift 2
    XDG_DATA_HOME=$home/$name "$bin/mazewright" "$file" &
    program=$!
    window=$(timeout 30 xdotool search --sync --onlyvisible --name " — Mazewright")
    xdotool windowmove "$window" 0 0 windowsize --sync "$window" 1200 720 windowfocus --sync "$window" \
        mousemove 1000 12
    sleep 1
    for key in "$@"; do
        case $key in
        seed=*) xdotool mousemove 1000 192 click --repeat 2 1 type "${key#seed=}" && xdotool mousemove 1000 12 ;;
        focus=*) focus_on "${key#focus=}" ;;
        open=*)
            focus_on 'Check a Program' && xdotool type "${key#open=}" && xdotool key Return sleep 4
            xdotool windowfocus --sync "$window"
            ;;
        *) xdotool key "$key" ;;
        esac
        sleep 0.3
    done
    import -window "$(xdotool getwindowfocus)" png:- | convert - -strip -colors 255 "$images/$name.png"
    kill "$program"
    wait "$program" || true
}

"$bin/mazewright-cli" generate --rows 8 --cols 12 --seed 5 -o "$home/lesson.maze"
shoot watching "$home/lesson.maze" seed=5 F5 Home Down Down Down Right
mkdir "$home/student"
cp "$root/tests/fixtures/students/MazeRoom.py" "$home/student"
sed 's/stack.pop()/stack.pop(0)/' "$root/tests/fixtures/students/Maze.py" >"$home/student/Maze.py"
shoot student "$home/lesson.maze" shift+F8 "open=$home/student/Maze.py" End
shoot drawing "$samples/heart.maze" 2
shoot round "$samples/round.maze" 1
shoot level "$samples/arcade.txt"
shoot legend "$samples/coins.ber" 4
shoot dungeon "$samples/dungeon.txt" 1 0
"$bin/mazewright-cli" generate --text Ada --smooth --entrances --title 'For Ada' --seed 3 -o "$home/ada.maze"
shoot page "$home/ada.maze" ctrl+p 'focus=Print or' End
"$bin/mazewright-cli" book --ages 4-6 --count 24 --paper letter --title 'First Mazes' --seed 1 -o "$home/first.mazes"
shoot book "$home/first.mazes" alt+p 'focus=Pages and' Next Next Next Next Next
"$bin/mazewright-cli" trace --rows 5 --cols 7 --seed 4 --with-stack --with-code -o "$images/backtracker.gif"

# browse NAME WIDTH,HEIGHT
browse() {
    local as_root=()
    ((EUID != 0)) || as_root=(--no-sandbox)
    "$(command -v chromium || command -v chromium-browser)" --headless "${as_root[@]}" --disable-background-networking \
        --user-data-dir="$home/browser" --window-size="$2" --screenshot="$home/$1.png" "$home/$1.html" 2>/dev/null
}
"$bin/mazewright-cli" render "$home/first-files/maze-06.maze" --title 'For you' --theme pirate -o "$home/play.html"
"$bin/mazewright-cli" trace --rows 7 --cols 7 --seed 3 --algorithm astar -o "$home/watch.html"
browse play 500,800
browse watch 1200,800
convert "$home"/{play,watch}.png -bordercolor white -border 10 +append -resize 70% -strip -colors 255 "$images/web.png"

# offer COMMAND PICTURE: what the New dialog shows for it.
offer() {
    convert "$home/$2.png" -trim +repage -resize 400x290 -background white -gravity center -extent 440x330 -strip \
        +dither -colors 127 "$root/resources/gallery/$1.png"
}
"$bin/mazewright-cli" generate --rows 7 --cols 10 --entrances --seed 2 |
    "$bin/mazewright-cli" render - --room-size 48 -o "$home/maze.png"
"$bin/mazewright-cli" generate --shape cat --smooth --rows 16 --entrances --seed 4 |
    "$bin/mazewright-cli" render - --room-size 48 --wall-weight 0.18 -o "$home/shape.png"
"$bin/mazewright-cli" book "$home/first.mazes" -o "$home/first.pdf"
pdftoppm -r 60 -f 7 -l 9 -png "$home/first.pdf" "$home/leaf"
convert "$home"/leaf-0[79].png -bordercolor gray60 -border 3 +append -bordercolor white -border 4 "$home/spread.png"
"$bin/mazewright-cli" trace --rows 5 --cols 5 --seed 4 --with-stack --step 14 -o "$home/lesson.png"
"$bin/mazewright-cli" render "$samples/arcade.txt" -o "$home/arcade.png"
"$bin/mazewright-cli" generate --rows 6 --cols 8 --halls 2 --keys 2 --scatter coin=4,enemy=2 --seed 5 \
    --format dungeon -o "$home/dungeon.txt"
"$bin/mazewright-cli" render "$home/dungeon.txt" --room-size 48 -o "$home/dungeon.png"
offer new-maze maze
offer new-shape shape
offer new-book spread
offer new-lesson lesson
offer new-arcade arcade
offer new-dungeon dungeon

# showpiece NUMBER RENDER-OPTION GENERATE-OPTION...
showpiece() {
    "$bin/mazewright-cli" generate "${@:3}" --entrances |
        "$bin/mazewright-cli" render - "$2" --solution --room-size 48 -o "$home/showpiece$1.png"
}
showpiece 1 --wall-weight=0.14 --shape cat --smooth --rows 26 --seed 4
showpiece 2 --rounded --rows 13 --cols 11 --bridges 0.17 --seed 5
showpiece 3 --wall-weight=0.14 --reveal rocket --rows 54 --seed 1
convert "$home"/showpiece?.png -resize x520 -bordercolor white -border 20 +append -strip -colors 127 \
    "$images/showpieces.png"
