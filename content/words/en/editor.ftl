### The mission editor.

## A new mission's text, which its author then changes

editor-new-name = New mission
editor-new-briefing = Hold the station.
editor-untitled = Untitled

## Why a file can't be opened or saved. These follow a colon.

editor-file-is-run = a file whose name ends in .run is a run, and the editor opens missions
editor-file-not-mission = it no longer holds a mission
editor-no-home = there is no home folder

## The report on the games that two bots, a rookie and an ace, played to test a mission

report-enemies =
    { $count ->
        [one] { $count } enemy
       *[other] { $count } enemies
    }
report-heading-wave = wave
report-heading-enemies = enemies
report-heading-rookie = rookie's hull lost
report-heading-ace = ace's hull lost
report-heading-rating = rating
report-not-reached = not reached
# $hull is the average hull lost in a wave, such as 2.5.
report-hull-and-defeats =
    { $defeats ->
        [one] { $hull }, { $defeats } defeat
       *[other] { $hull }, { $defeats } defeats
    }

## How hard one wave is

report-calm = calm
report-fair = fair
report-hard = hard
report-deadly = deadly
report-unfinished = unfinished

## One bot's results. $bot is one of the first two messages, and is the sentence's subject.

report-rookie = The rookie bot
report-ace = The ace bot
report-no-wins =
    { $games ->
        [one] { $bot } won 0 of { $games } game.
       *[other] { $bot } won 0 of { $games } games.
    }
report-no-wins-stopped =
    { $games ->
        [one] { $bot } won 0 of { $games } game; it was stopped, as too long or too crowded.
       *[other] { $bot } won 0 of { $games } games; it was stopped, as too long or too crowded.
    }
report-wins =
    { $games ->
        [one] { $bot } won { $wins } of { $games } game, keeping { $kept } of { $hull } hull on average.
       *[other] { $bot } won { $wins } of { $games } games, keeping { $kept } of { $hull } hull on average.
    }
report-wins-stopped =
    { $games ->
        [one] { $bot } won { $wins } of { $games } game, keeping { $kept } of { $hull } hull on average; it was stopped, as too long or too crowded.
       *[other] { $bot } won { $wins } of { $games } games, keeping { $kept } of { $hull } hull on average; it was stopped, as too long or too crowded.
    }

## How hard the whole mission is

report-verdict-sandbox = A sandbox: it has no waves to win or lose.
report-verdict-unrated = Unrated: it is too long, or too crowded, for the bots to finish.
report-verdict-easy = Easy: the rookie bot is hardly scratched.
report-verdict-moderate = Moderate: the rookie bot always wins, at a cost.
report-verdict-challenging = Challenging: the rookie bot wins only some of its games.
report-verdict-hard = Hard: only the ace bot wins.
report-verdict-very-hard = Very hard: even the ace bot loses some of its games.
report-verdict-too-hard = Too hard: neither bot ever wins.
