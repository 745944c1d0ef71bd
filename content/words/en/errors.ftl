### What can be wrong with a mission file, or with the definitions that it builds on.
###
### Most of these follow a file's name and a colon, so they start in lower case and have no full
### stop. Words in `backticks` or [brackets] are what the author types, and must not be translated.

## Where an error is. $cause is another message.

error-in-file = { $file }: { $cause }
error-on-line = { $file }:{ $line }: { $cause }
# $excerpt is the line of the file.
error-with-excerpt =
    { $headline }
    { $excerpt }

## Whole files

error-unreadable = can't be read: { $cause }
error-file-too-large = it is larger than the limit of { $max } MiB
error-mission-too-large = a mission may be at most { $max } MiB
error-too-many-tables = a mission may have at most { $max } of the characters [ { "{" } and .
error-definitions-too-large =
    definitions are limited to { $size } KiB in { $files ->
        [one] { $files } file
       *[other] { $files } files
    }
error-no-mission = it can't be read

## Names. $error is one of the "unknown" messages.

error-unknown-key = unknown key `{ $name }`
error-unknown-name = unknown name `{ $name }`
error-unknown-kind = unknown kind `{ $name }`
error-unknown-shot = unknown shot `{ $name }`
error-unknown-attack = unknown attack `{ $name }`
error-unknown-ship = unknown ship `{ $name }`
error-unknown-weapon = unknown weapon `{ $name }`
error-with-suggestion = { $error }; did you mean `{ $name }`?
error-with-choices = { $error }; there are: { $choices }

## Syntax

error-missing-key = the key `{ $name }` is missing
# $quote is a quotation mark.
error-unclosed-text = this text needs a closing { $quote }
error-table-for-list = expected a list, not a table; a heading that repeats has double brackets

## Numbers. $found is what the file says.

error-not-a-number = expected a number
error-bad-distance = expected a distance in cells from { $min } to { $max }, not { $found }
error-bad-time = expected a time in seconds from { $min } to { $max }, not { $found }
error-bad-speed = expected a speed in cells a second from { $min } to { $max }, not { $found }
error-bad-rate = expected a rate per second from { $min } to { $max }, not { $found }
error-bad-points = expected an amount of health or damage from { $min } to { $max }, not { $found }
error-bad-angle = expected an angle in degrees from { $min } to { $max }, not { $found }
error-bad-cosine = expected a dot product from { $min } to { $max }, not { $found }
error-bad-fraction = expected a fraction from { $min } to { $max }, not { $found }
error-bad-multiplier = expected a multiplier from { $min } to { $max }, not { $found }
error-bad-integer = expected a whole number from { $min } to { $max }, not { $found }
error-pair-too-large = expected two numbers from -1e18 to 1e18
error-pair-length = expected two numbers, as [x, y], not { $count }
error-bad-position = expected a position on the field, from [0, 0] to [32, 15], not { $found }
error-bad-offset = expected an offset of at most 15 cells each way, not { $found }
error-bad-size = expected a width and height in cells, from [0, 0] to [32, 15], not { $found }
error-bad-cell = expected a cell as two whole numbers, not { $found }
error-bad-footprint = expected a width and height in whole cells, from [1, 1] to [32, 15], not { $found }
error-route-length = a route needs { $min } to { $max } waypoints, not { $count }

## The rules

error-rules-zero = `kills_per_step`, `piece` and `stop_recovery` must be at least 1
error-rules-cut-time = `cut_time` must be at least a tick
error-rules-multiplier = `top_multiplier` may be at most { $max }
error-rules-difficulty = a difficulty's multipliers must be from 0.1 to 10

## Kinds of unit. $kind is a kind's name as the file has it. A $max is a fixed limit of 64 or more.

error-not-a-named-table = write each { $heading } as [{ $heading }.NAME]
error-too-many-of-heading = there are more than { $max } [{ $heading }] tables
error-kind-defined-twice = the kind `{ $kind }` is defined twice
error-too-many-kinds = there are more than { $max } kinds
error-too-much-inherited = the kinds inherit more than { $max } values in all
error-like-not-a-name = `like` takes a kind's name
error-like-cycle = `like` goes in a cycle: { $cycle }
error-like-too-deep = `like` goes more than { $max } kinds deep
error-no-health = `{ $kind }` needs more than 0 health
error-ship-changed = `{ $kind }` is the player's ship, so its `role` and `side` can't be changed
error-list-too-long = `{ $kind }` lists more than { $max } parts, upgrades or layers
error-text-too-long = `{ $kind }` has a `name` or an `about` of more than { $max } bytes
error-lance-without-charge = `{ $kind }` has a lance, which needs `lance.charge`
error-lance-with-attacks = `{ $kind }` has `attacks` on its lance; they belong in its `weapon`
error-phase-without-trigger = `{ $kind }` has a `phase`, which needs `below`, `after` or `parts_left`
error-volley-too-large = `{ $kind }` fires more than { $max } shots in a volley
error-spawn-cycle = `{ $kind }` never ends: its offspring or phases go in a cycle
error-ship-not-allowed = `{ $kind }` is the player's ship, which can't be used here
error-tower-not-allowed = `{ $kind }` is a tower, which can't be used here
error-roles-differ = `{ $kind }` can't become `{ $form }`: their roles differ
error-sides-differ = `{ $kind }` can't become `{ $form }`: their sides differ
error-footprints-differ = `{ $kind }` can't become `{ $form }`: their footprints differ
error-not-a-ship = this mission's `{ $kind }` is not a player's ship
error-not-a-tower = `{ $kind }` is not a player's tower

## Attacks and shots. $key, $needed, $first and $second are keys. A $max is a fixed limit of 8 or more.

error-bad-spot = expected a name such as "ship", or [x, y] from [0, 0] to [32, 15], where each may be a name
error-no-steps = `{ $attack }` has no steps
error-step-empty = this step is empty; give it something to do, such as `fire` or `wait`
error-gap-too-wide = the `gap` is wider than the wall's `length`, which leaves no shots
error-attack-calls-itself = `{ $attack }` calls itself, so it would never end; use `repeat`
error-step-rivals = a step can't have both `{ $first }` and `{ $second }`; make it two steps
error-step-needs = this step has `{ $key }`, which needs `{ $needed }`
error-step-volley = a volley must have 1 to { $max } shots
error-attack-too-deep = steps go more than { $max } deep here; does an attack call itself?
error-attack-too-long = this attack lasts more than an hour
error-attacks-too-large = with every `repeat` written out, the attacks have more than { $max } steps
error-too-many-branches = more than { $max } steps run `together` here
error-too-many-attacks = a weapon may list at most { $max } attacks
error-burst-cycle = `{ $shot }` goes on bursting more than { $max } times over; does it burst into itself?
error-course-too-long = a `course` may have at most { $max } legs
error-course-flight = only a `straight` shot or a `beam` can have a `course`
error-proximity-without-course = `proximity` needs a `course` with a leg to lie still in, and a last leg for the fuse

## The map, the waves and the placed units

error-no-hull = the hull must be at least 1
error-gate-without-route = the gate at [{ $column }, { $row }] has no route to a core
error-too-many-waves = there are more than { $max } waves
error-too-many-groups = this wave has more than { $max } groups
error-no-toughness = this wave's toughness must be more than 0
error-no-gate = `{ $kind }` crawls, and the map has no gate for it
error-no-such-gate = `{ $kind }` is sent to gate { $gate }, but the map has { $gates }, counted from 1
error-no-such-row = `{ $kind }` is sent along row { $row }, but the field is { $rows } cells high
error-too-many-placed = more than { $max } units are placed
error-cell-or-at = `{ $kind }` can't be placed: give either `cell` or `at`
# $cause is one of the messages below.
error-cannot-place = `{ $kind }` can't be placed: { $cause }
error-place-off-field = off the field
error-place-void = no deck over the void
error-place-wreck = blocked by a wreck
error-place-core = blocked by the core
error-place-gate = blocked by a gate
error-place-tower = blocked by a tower
error-place-crawler = blocked by a crawler
error-place-seals-gate = would seal off a gate
error-place-traps-crawler = would trap a crawler
error-place-no-route = no route to a core from there

## Map

error-map-symbol = { $symbol } is not a map symbol; they are . deck, ~ void, # wreck, G gate and C core
error-map-width =
    this map row has { $width ->
        [one] { $width } cell
       *[other] { $width } cells
    }, not { $columns }
error-map-height =
    the map has { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }, not { $expected }

## File

error-run-newer = it is from a newer Star Picket (format { $format }; this one reads up to { $newest })
error-run-invalid = it is not a valid run: { $details }
error-run-too-large = the run is larger than a run file may hold
error-run-not-a-run = it is not a run file
error-run-cut-short = it is cut short
error-run-no-format = it names no format
error-run-checksum = it is cut short or garbled: its checksum is wrong

## Script

error-script-seat = `seat` must be a whole number from 0 to { $max }, not { $found }
error-script-not-json = each line must be one whole JSON object: { $cause }
error-script-no-cell = `{ $key }` needs a `cell`
error-script-stray-cell = `cell` goes with `build`, `priority` or `patrol`
error-script-stray-branch = `branch` goes with `upgrade`

## Setup

error-unknown-mission = no such file, and unknown mission `{ $name }`
error-not-in-campaign = it has no such mission
