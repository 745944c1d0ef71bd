### Written by `make generated`. The English is edited in content/units, content/missions and content/rules.toml.

## Missions

mission-first-watch = First Watch
mission-first-watch-briefing =
    Raiding parties are probing the Rim. Nothing may pass the left edge.
    Shoot what you can, fetch the scrap, and build towers for the rest.
mission-boarders = Boarders
mission-boarders-briefing =
    Crawlers are through the cargo gate, and they take the shortest way to the core.
    Drag rows of barriers to make it a long way, and line it with guns.
mission-the-swarm = The Swarm
mission-the-swarm-briefing =
    Mites are pouring in from both docks, too many to shoot one at a time.
    Meet them with flak where the roads join. When a rammer shows its line, move.
mission-harrow = Harrow
mission-harrow-briefing =
    Bulwarks shrug off light fire. Slow them with stasis, and use rails or a full lance.
    They are clearing a path for the battleship Harrow. Shoot off its cannons first.
mission-stepping-stones = Stepping Stones
mission-stepping-stones-briefing =
    Bombers ignore you and go for your towers. Meet them early, or mend what they hit:
    towers inside your ring heal and fire faster. Splitters break in three when they die.
mission-aegis = Aegis
mission-aegis-briefing =
    Wardens regrow their shields between your towers, and menders shield all around them.
    Arcs strip shields. Mark a mender with a full lance, and every tower will turn on it.
mission-the-gulf = The Gulf
mission-the-gulf-briefing =
    Snipers sit across the gulf, where few towers reach. Step off their warning lines.
    Go out after them, or build a hangar and set its sentries' waypoints out there.
mission-matriarch = Matriarch
mission-matriarch-briefing =
    Carriers launch wasps for as long as they live. Don't swat wasps: go for the source.
    Their mother is close behind. Burst her pods, and keep off her stingers' lines.
mission-pinwheel = Pinwheel
mission-pinwheel-briefing =
    Spinners fill the sky with slow spirals, right over the road where the scrap falls.
    Only the middle of your ship can be hit. Thread the gaps, or cut one with a full lance.
mission-back-door = Back Door
mission-back-door-briefing =
    They have cut in behind us. The core is amidships, with gates on both sides of it.
    Your gun only fires forward: guard your back with towers, or aim the lance at it.
mission-scavengers = Scavengers
mission-scavengers-briefing =
    Supply is cut off: cleared waves pay nothing, so live on what you can fetch.
    Raiders haunt this scrapyard and shoot whoever is closest. Let that be the aliens.
mission-eclipse = Eclipse
mission-eclipse-briefing =
    This is the last station, and they are sending everything that they have.
    Behind it all comes Eclipse. Its nodes keep its shield up: break them, then break it.
mission-endless = Endless
mission-endless-briefing =
    No relief is coming, and every wave is worse than the last.
    Hold the station for as long as you can.
mission-daily = Daily
mission-daily-briefing =
    No relief is coming, and every wave is worse than the last.
    Hold the station for as long as you can.
mission-stress = Stress
mission-stress-briefing = 2,000 units, 400 turrets and 50,000 shots. F3 shows what they cost.

## Ships and their specials

ship-picket = Picket
ship-picket-about = Even in everything.
special-nova = Nova
special-nova-about = Turns the shots round you into scrap.
ship-interceptor = Interceptor
ship-interceptor-about = Fast and frail, with a small uplink.
special-dash = Dash
special-dash-about = Rushes through anything, and cuts what it crosses.
ship-tender = Tender
ship-tender-about = Weak guns, and a great uplink.
special-overdrive = Overdrive
special-overdrive-about = Towers in the uplink fire far faster, and mend.
ship-hauler = Hauler
ship-hauler-about = Slow and tough.
special-haul = Haul
special-haul-about = Lifts a tower, which fires as you carry it. Press again to set it down.

## The bosses' attacks

attack-harrow_broadside = Broadside
attack-harrow_broadside-about = Walls of shot, each with one door.
attack-harrow_plough = Plough
attack-harrow_plough-about = Shells walk along a row of your towers, and each throws shots up and down. Stand between them.
attack-harrow_boarding = Boarding Party
attack-harrow_boarding-about = Pods drop boarders half way along your maze, under a crossfire.
attack-harrow_ram = Ramming Speed
attack-harrow_ram-about = It shows its line, and charges along it. Slip between the waves of its wake.
attack-harrow_flak = Flak Screen
attack-harrow_flak-about = Shells burst into rings above and below, and one lands where you are.
attack-harrow_main_gun = Main Gun
attack-harrow_main_gun-about = A great beam along your row, with fans above and below it.
attack-matriarch_bloom = Bloom
attack-matriarch_bloom-about = Petals curl one way, and then the other.
attack-matriarch_clutch = Clutch
attack-matriarch_clutch-about = It lays eggs on the deck. Fly through them before they hatch.
attack-matriarch_webs = Webs
attack-matriarch_webs-about = Webbed towers can barely fire. Fly through a web to tear it.
attack-matriarch_stings = Stings
attack-matriarch_stings-about = Stars hang in an arc, and then fly at where you are. Wait, and step aside.
attack-matriarch_embrace = Embrace
attack-matriarch_embrace-about = A ring closes round you. Leave by its opening.
attack-matriarch_swarm = Swarm
attack-matriarch_swarm-about = It empties the hive, through a spiral.
attack-eclipse_corona = Corona
attack-eclipse_corona-about = Two spirals turn against each other, and leave a lattice of lanes.
attack-eclipse_sunspots = Sunspots
attack-eclipse_sunspots-about = Amber beams burn through your towers, and can't hurt the ship. Fly over them to mend.
attack-eclipse_totality = Totality
attack-eclipse_totality-about = It puts out every light but your towers', and then snuffs those one by one.
attack-eclipse_lighthouse = Lighthouse
attack-eclipse_lighthouse-about = It takes the middle of the field, and turns its beams. Keep between two of them.
attack-eclipse_well = Gravity Well
attack-eclipse_well-about = It draws in you, your scrap, and a rain of shots from behind.
attack-eclipse_supernova = Supernova
attack-eclipse_supernova-about = Seeds fly out, and each bursts into a flower.

## The names of kinds

kind-airwing = Air wing
kind-arc = Arc
kind-arc_2 = Twin arc
kind-barrier = Barrier
kind-bomber = Bomber
kind-bulwark = Bulwark
kind-carrier = Carrier
kind-crawler = Crawler
kind-dockyard = Dockyard
kind-drone = Drone
kind-eclipse = Eclipse
kind-eclipse_2 = Eclipse
kind-eclipse_3 = Eclipse
kind-eclipse_node = Shield node
kind-elite_frigate = Frigate
kind-elite_orchid = Orchid
kind-elite_reaper = Reaper
kind-fighter = Fighter
kind-flak = Flak
kind-flak_2 = Heavy flak
kind-fracture = Fracture
kind-gatling = Gatling
kind-glacier = Glacier
kind-gun = Gun
kind-gun_2 = Twin gun
kind-gunboat = Gunboat
kind-gunship = Gunship
kind-hangar = Hangar
kind-hangar_2 = Large hangar
kind-harrow = Harrow
kind-harrow_2 = Harrow
kind-harrow_3 = Harrow
kind-harrow_boarder = Boarder
kind-harrow_cannon = Harrow's cannon
kind-hive_gnat = Gnat
kind-hive_lancer = Lancer
kind-hive_minelayer = Minelayer
kind-hive_skimmer = Skimmer
kind-hornet = Hornet
kind-interceptor = Interceptor
kind-jammer = Jammer
kind-longshot = Longshot
kind-matriarch = Matriarch
kind-matriarch_2 = Matriarch
kind-matriarch_3 = Matriarch
kind-matriarch_egg = Egg
kind-matriarch_grub = Grub
kind-matriarch_pod = Brood pod
kind-matriarch_stinger = Stinger
kind-matriarch_web = Web
kind-mender = Mender
kind-missile = Missile
kind-missile_2 = Missile battery
kind-mite = Mite
kind-mortar = Mortar
kind-pulse_2 = Pulse II
kind-pulse_3 = Pulse III
kind-pulse_4 = Pulse IV
kind-raider = Raider
kind-rail = Rail
kind-rail_2 = Long rail
kind-rammer = Rammer
kind-repeater = Repeater
kind-scatter = Scatter
kind-scatter_2 = Scatter II
kind-scatter_3 = Scatter III
kind-scatter_4 = Scatter IV
kind-seeker = Seeker
kind-seeker_2 = Seeker II
kind-seeker_3 = Seeker III
kind-seeker_4 = Seeker IV
kind-sentry = Sentry
kind-shard = Shard
kind-ship = Pulse
kind-shredder = Shredder
kind-siege = Siege rail
kind-sniper = Sniper
kind-spinner = Spinner
kind-splitter = Splitter
kind-stasis = Stasis
kind-stasis_2 = Deep stasis
kind-storm = Storm
kind-torpedo = Torpedo
kind-warden = Warden
kind-wasp = Wasp
kind-weaver = Weaver

## Their descriptions. Each stands once, however many kinds inherit it.

kind-airwing-about = Fast interceptors that chase far.
kind-arc-about = Jumps between targets and strips shields.
kind-barrier-about = Shapes routes and soaks up shots.
kind-bomber-about = Ignores you and bombs towers. Meet it early.
kind-bulwark-about = Armour blunts small hits. Rails and the lance ignore it.
kind-carrier-about = Launches wasps for as long as it lives.
kind-crawler-about = Walks the deck to the core. Towers bend its route.
kind-dockyard-about = Armoured gunboats with blast shells.
kind-eclipse-about = A fortress. Its orbiting nodes keep its shield up.
kind-elite_frigate-about = An elite. Its ranks of shot have gaps between them.
kind-elite_orchid-about = An elite. It opens in curling petals, one way and then the other.
kind-elite_reaper-about = An elite. Its stars hang, and then fly at where you are.
kind-fighter-about = Flies straight for the left edge. One hit kills it.
kind-flak-about = Short-range bursts against crowds.
kind-fracture-about = What it slows takes more damage from everything.
kind-gatling-about = A hail of light bullets. Poor against armour.
kind-glacier-about = Slows a wide area to a crawl.
kind-gun-about = Cheap homing bullets that never miss.
kind-gunship-about = Holds its ground and fires aimed bursts. Keep moving.
kind-hangar-about = Sentries patrol the waypoints that you set.
kind-harrow-about = A battleship. Shoot off its cannons to thin the fire.
kind-hive_gnat-about = Swoops in flocks, and goes home. Don't fly into them.
kind-hive_lancer-about = Lines up on your row, and burns all along it.
kind-hive_minelayer-about = Strews mines, which burst when you come near.
kind-hive_skimmer-about = Streams past, taking pot shots. Brush by them to charge your special.
kind-hornet-about = A swarm of small, agile missiles.
kind-jammer-about = Stops what it strikes, guns and all.
kind-longshot-about = Heavy bullets from far away.
kind-matriarch-about = A living hive. Its pods launch wasps until you burst them.
kind-mender-about = Shields its neighbours. Kill it first, or bring an arc.
kind-missile-about = Long range; finds a new target in flight.
kind-mite-about = Fast, frail and never alone. Flak thins the swarm.
kind-mortar-about = Slow shells with a wide blast, from far off.
kind-pulse_2-about = Fast bolts, straight across the whole field.
kind-raider-about = Fights whoever is closest. Lure it onto the aliens.
kind-rail-about = Pierces a line of targets and ignores armour.
kind-rammer-about = Shows its line, then dives along it. Step aside.
kind-repeater-about = Light slugs in quick bursts.
kind-scatter-about = A wide fan that hits hardest up close.
kind-seeker-about = Weaker darts that find their own targets.
kind-sentry-about = Patrols its beat, and chases a ship that comes near.
kind-shredder-about = A cone of piercing pellets, deadly up close.
kind-siege-about = One huge slug, through everything in its line.
kind-sniper-about = Hangs back, out of most towers' reach. Leave its warning line.
kind-spinner-about = Fills the sky with a slow spiral. A full lance cuts a path.
kind-splitter-about = Breaks into three quick shards. Kill it far from the core.
kind-stasis-about = Slows and stings everything near it.
kind-storm-about = Long chains that leap across the field.
kind-torpedo-about = One slow warhead with a huge blast.
kind-warden-about = Its shield keeps coming back. Arcs strip it.
kind-weaver-about = Snakes in formation. Kill them all for a weapon level.
