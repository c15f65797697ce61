## Title

start = Classic
classic = Classic
daily = Daily run
snake = Snake
catch = Catch
stress = Stress
scores = Scores
settings = Settings
demo-pilot = Autopilot
quit = Quit
back = Back

## Nickname

who-is-playing = Who is playing?
go = Go!
erase = Rub out
nickname-hint = Type a name of up to { $most } characters, or keep this one.
nickname-blank = A nickname cannot be blank.
nickname-too-long = A nickname has at most { $most } characters.
nickname-control = A nickname cannot hold control characters.
catch-timed = Catch: one minute
catch-untimed = Catch: no clock, unranked

## In a run

score = SCORE
best = BEST { $score }
health = HEALTH
bombs = BOMBS
guns = GUNS
combo = COMBO
wanted = WANTED
rush = SPEED UP!
blam = BLAM!
boom = BOOM!
kapow = KAPOW!
got-double-shot = Double shot!
got-bomb = Bomb!
got-repair = Repaired!
or = or
lesson-fly = Fly! The guns fire by themselves.
lesson-bomb = A bomb rubs out the page
lesson-focus = Hold to fly slowly
snake-hint = Steer, swipe, or click beside the snake to turn.
catch-hint = Run to the monster, as often as you can!
second-finger = Second finger
frame-rate = { $rate } fps

## Pause and results

paused = Paused
with-comma = { $first }, { $second }
with-colon = { $first }: { $second }
with-brackets = { $first } ({ $second })
resume = Resume
restart = Start again
to-title = Leave
shot-down = Shot down!
crashed = Bonk!
board-cleared = Board cleared!
time-up = Time's up!
new-best = NEW BEST!
own-rank = You rank { $rank } of { $of }, with a best of { $best }.
no-rank-yet = Score to get on the board.
play-again = Play again

## Leaderboards

your-best = YOUR BEST
aces = ACES
board-daily = Daily run, { $date }
board-snake-quick = Snake: Quick
board-snake-original = Snake: Original
empty-board = Nobody yet. It could be you!

## Settings

tab-game = Game
tab-display = Display
tab-comfort = Comfort
language = Language
language-auto = As the system
language-en = English
language-zh = Chinese
music-volume = Music
effect-volume = Effects
rumble = Pad rumble
dead-zone = Stick dead zone
teach = Teach the controls
fullscreen = Fullscreen
window-size = Window size
vsync = Vsync
frame-counter = Frame counter
rotation = Turn the picture
rotation-none = Not turned
rotation-left = To the left
rotation-right = To the right
game-speed = Game speed
shake = Shaking
flash = Flashes
scenery-dimming = Dim the scenery
shot-opacity = Own shots' opacity
show-hit-shape = Show the hit shape
palette = Bullet colours
palette-standard = Standard
palette-protanopia = Protanopia
palette-deuteranopia = Deuteranopia
palette-tritanopia = Tritanopia

## Controls

controls = Controls
trainer-controls = Trainer controls
defaults = Defaults
column-key = Key
column-other-key = Other key
column-mouse = Mouse
column-pad = Pad
binding-hint = Choose a box to change it.
binding-clash = Conflict: this is also the button for “{ $action }”.
press-to-bind = Press the new button for “{ $action }”. The old one empties the box. Wait to cancel.
action-Up = Up
action-Down = Down
action-Left = Left
action-Right = Right
action-Focus = Fly slowly
action-Bomb = Bomb
action-Pause = Pause
action-Screenshot = Screenshot
action-Fullscreen = Fullscreen
action-MoreBullets = More bullets
action-FewerBullets = Fewer bullets
action-ZoomIn = Zoom in
action-ZoomOut = Zoom out
action-ShowGrid = Show the grid

button-ArrowUp = ↑
button-ArrowDown = ↓
button-ArrowLeft = ←
button-ArrowRight = →
button-Space = Space
button-Escape = Esc
button-ShiftLeft = Shift
button-ShiftRight = R Shift
button-ControlLeft = Ctrl
button-ControlRight = R Ctrl
button-AltLeft = Alt
button-AltRight = R Alt
button-PageUp = Pg Up
button-PageDown = Pg Dn
button-NumpadAdd = Num +
button-NumpadSubtract = Num -
button-MouseLeft = Click
button-MouseRight = R click
button-MouseMiddle = Wheel
button-MouseBack = Side 1
button-MouseForward = Side 2
button-PadSouth = A
button-PadEast = B
button-PadWest = X
button-PadNorth = Y
button-PadL1 = LB
button-PadR1 = RB
button-PadL2 = LT
button-PadR2 = RT
button-PadL3 = L stick
button-PadR3 = R stick
button-PadSelect = Select
button-PadStart = Start
button-PadUp = ↑
button-PadDown = ↓
button-PadLeft = ←
button-PadRight = →

## Stress

bullets = Bullets
enemies = Enemies
hits = Hits
tick-time = Tick
frame-time = Frame
simulation-speed = Running at { $percent }% of full speed
bullets-drawn = Drawing { $count } bullets
halve = Halve
double = Double
grid = Grid

## Notices

screenshot-saved = Saved { $file }
cannot-read = Cannot read { $file }: { $cause }
cannot-save = Cannot save { $file }: { $cause }. You can play on.
newer-file = { $file } is from a newer version of the game, so nothing will be saved in it.
bad-setting = { $mistake }. That setting is ignored.
set-aside = { $mistake }. The damaged file is kept as { $name }.
no-chinese-font = No Chinese font was found, so the game is in English. Install one, such as Noto Sans CJK (fonts-noto-cjk on Debian and Ubuntu).

## Campaign

campaign = Campaign
page-title = Page { $number }: { $name }
got-power = Guns up!
clean-clear = Clean clear!
page-cleared = Page cleared!
card-kills = Shot down
card-grazes = Grazes
card-hits = Hits taken
card-time = Time
medal-no-hit = No hit
medal-no-bomb = No bomb
medal-all-kills = All kills
ghost-ahead = { $gap } AHEAD OF { $name }
ghost-level = LEVEL WITH { $name }
ghost-beaten = You beat the { $score } of { $name }'s ghost.
ghost-unbeaten = { $name }'s ghost is unbeaten, with { $score }.
ghost-behind = { $gap } BEHIND { $name }
whole-campaign = Fly the campaign
plane = Plane
difficulty = Difficulty
easy = Easy
normal = Normal
hard = Hard
insane = Insane
more-pages = More pages, { $leaf }
page-unranked = A page flown alone wins medals, but is not ranked.
page-locked = Clear the page before it to open this one.
board-campaign = Campaign: { $difficulty }
campaign-cleared = School's out!
continue = Continue (score resets)
confirm-giving-up = Press again to give up this run.
best-stretch = Your best score between continues
next-page = Next page
mod-mistake = { $mistake }. The last good version plays on.
mod-mistakes = { " " }There are { $count } mistakes in all.
pattern-stopped = { $mistake }. That pattern is stopped.

## Trainer

trainer = Trainer
trainer-about = Rewind a mistake, slow time, loop a phase, or watch the autopilot fly it. Practice is never ranked.
top-of-page = From the top
phases-open-as-reached = A boss's phases open here as you reach them.
gun-level = Gun level
tries = Clean clears: { $clears } of { $attempts }
marked = Marked. A retry comes back to this moment.
ready = Press anything to fly on from here.
rewinding = Rewinding
rewind-hint = Hold { $rewind } to rewind, or press { $retry } to retry.
action-Rewind = Rewind
action-SlowTime = Slow time
action-ShowMe = Show me
action-Mark = Mark this moment
action-Retry = Retry
action-Loop = Loop the phase
action-HitShapes = Hit shapes
step = One tick on
rank-down = Lower the rank
rank-up = Raise the rank
rank = Rank { $rank }
range-figures = Tick { $tick }, bullets { $bullets }, hits { $hits }

## Replays

replays = Replays
no-replays = Every run that you play is recorded here.
drop-hint = To enter a friend's score, drop their replay here or run plane-war scores --import.
watch = Watch the replay
race = Race its ghost
pin = Pin it, to keep it
unpin = Unpin it
take-over = Take over
slower = Play slower
faster = Play faster
step-back = One tick back
mark-clip = Start clip
unmark-clip = Unmark
save-clip = Save GIF
key-slow = Slow
key-bomb = Bomb
imported = { $name } scored { $score }, and is on the leaderboard.
cannot-race = This game lacks the page or the plane that the replay was played with.
unranked-Bot = Bots are not ranked.
unranked-Mod = Runs with a mod are not ranked.
unranked-Trainer = Practice is not ranked.
unranked-OtherRules = It was played by another version's rules, so it is not ranked.
unranked-NoBoard = This game has no leaderboard.
unranked-NoScore = It scored nothing, so it is not ranked.
busy = Wait for the bar at the top to fill.
