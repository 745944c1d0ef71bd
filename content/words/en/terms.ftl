### The names of difficulties, sectors and figures, and the reasons that an order is refused.

## Sectors

sector-rim = The Rim
sector-shoals = The Shoals
sector-umbra = The Umbra

## Figures

figure-sentries = Sentries
figure-chase-range = Chase range
figure-sentry-damage = Sentry damage
figure-damage = Damage
figure-volleys = Volleys a second
figure-range = Range
figure-jumps = Jumps
figure-jump-range = Jump range
figure-pierces = Pierces
figure-blast-radius = Blast radius
figure-slows = Slows by
figure-extra-damage = Extra damage
figure-against-shields = Against shields
figure-health = Health
figure-armour = Armour
figure-shield = Shield
figure-speed = Speed
figure-uplink = Uplink
figure-hull-lost = Hull lost
figure-scrap = Scrap
brief-sentries =
    { $count ->
        [one] { $count } sentry
       *[other] { $count } sentries
    }
brief-damage = { $value } damage
brief-volleys = { $value } /s
brief-range = range { $value }
brief-health = { $value } health
brief-build-time = builds in { $seconds } s

## Names

difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
difficulty-brutal = Brutal
mark-bot = played by a bot
mark-bot-letter = P
mark-taken-over = taken over
mark-taken-over-letter = T
mark-rewound = rewound
mark-rewound-letter = R
mark-slowed = slowed
mark-slowed-letter = S
file-error-line = Line { $number }: { $text }
refusal-too-expensive = Needs { $short } more scrap
refusal-not-on-offer = Not on offer in this mission
refusal-no-room = Too many units on the field
refusal-no-tower = No tower of yours there
refusal-still-building = Still being built
refusal-being-sold = Being sold
refusal-no-such-upgrade = No such upgrade
refusal-no-weapon = It has nothing to aim
refusal-no-sentries = It has no sentries
refusal-bad-route = A patrol needs two or more waypoints, all on the field
refusal-no-wave = No wave to call yet
refusal-mission-over = The mission is over
refusal-no-such-seat = There is no such player
refusal-no-ship = Your ship is not flying
refusal-no-special = This ship has no special
refusal-special-not-ready = Not charged yet. Graze shots to charge it
refusal-nothing-to-lift = Fly over a tower to lift it
refusal-off-field = Off the field
refusal-void = No deck over the void
refusal-wreck = Blocked by a wreck
refusal-core = Blocked by the core
refusal-gate = Blocked by a gate
refusal-tower = Blocked by a tower
refusal-crawler = Blocked by a crawler
refusal-seals-gate = Would seal off a gate
refusal-traps-crawler = Would trap a crawler
refusal-no-route = No route to a core from there
field-power-up = Power up
field-hull-lost = −{ $hull } hull
field-too-much = There is too much on the field to draw, so some of it is left out.
