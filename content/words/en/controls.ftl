### The names of actions, keys and pad buttons.

## Keys

key-enter = Enter
key-esc = Esc
key-backspace = Backspace
key-tab = Tab
key-space = Space
key-caps-lock = Caps Lock
key-print = Print
key-scroll-lock = Scroll Lock
key-pause = Pause
key-insert = Insert
key-home = Home
key-page-up = Page Up
key-delete = Delete
key-end = End
key-page-down = Page Down
key-right = Right
key-left = Left
key-down = Down
key-up = Up
key-num-lock = Num Lock
key-num-enter = Num Enter
key-menu = Menu
key-left-ctrl = Left Ctrl
key-left-shift = Left Shift
key-left-alt = Left Alt
key-left-super = Left Super
key-right-ctrl = Right Ctrl
key-right-shift = Right Shift
key-right-alt = Right Alt
key-right-super = Right Super

## Prompts

pad-right-stick = Right stick
mouse-click = Click

## Bindings

action-fly-up = Fly up
action-fly-down = Fly down
action-fly-left = Fly left
action-fly-right = Fly right
action-fire = Fire
action-lance = Charge the lance
action-special = Special
action-auto-fire = Auto-fire
action-next-wave = Call the next wave
action-plan = Plan (stop time)
action-fast-forward = Fast-forward
action-blueprint-1 = Blueprint 1
action-blueprint-2 = Blueprint 2
action-blueprint-3 = Blueprint 3
action-blueprint-4 = Blueprint 4
action-blueprint-5 = Blueprint 5
action-blueprint-6 = Blueprint 6
action-blueprint-7 = Blueprint 7
action-blueprint-8 = Blueprint 8
action-next-blueprint = Next blueprint
action-last-blueprint = Previous blueprint
action-cursor-up = Cursor up
action-cursor-down = Cursor down
action-cursor-left = Cursor left
action-cursor-right = Cursor right
action-place = Build or inspect
action-upgrade = Upgrade
action-other-upgrade = Second upgrade
action-priority = Priority or patrol
action-sell = Sell
action-fullscreen = Fullscreen
action-frame-times = Frame times
action-screenshot = Screenshot

## State

key-arrows = Arrows

## Buttons

key-number-pad = Num { $key }
key-unnamed = Key { $code }
pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-back = Back
pad-start = Start
pad-dpad = D-pad
pad-left-stick = Left stick
