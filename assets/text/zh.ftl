## Title

start = 经典模式
classic = 经典模式
daily = 每日挑战
snake = 贪吃蛇
catch = 抓怪物
stress = 压力测试
scores = 排行榜
settings = 设置
demo-pilot = 自动驾驶
quit = 退出
back = 返回

## Nickname

who-is-playing = 谁来玩？
go = 出发！
erase = 擦掉
nickname-hint = 输入昵称（最多 { $most } 个字），或直接用这个。
nickname-blank = 昵称不能为空。
nickname-too-long = 昵称最多 { $most } 个字。
nickname-control = 昵称不能含有控制字符。
catch-timed = 抓怪物：限时一分钟
catch-untimed = 抓怪物：不限时，不计排名

## In a run

score = 得分
best = 最高 { $score }
health = 生命
bombs = 炸弹
guns = 火力
combo = 连击
wanted = 通缉令
rush = 敌机加速！
blam = 砰！
boom = 轰！
kapow = 嘭！
got-double-shot = 双发子弹！
got-bomb = 炸弹！
got-repair = 修好了！
or = 或
lesson-fly = 只管飞！机枪会自动开火。
lesson-bomb = 炸弹能擦掉整页敌人
lesson-focus = 按住可慢速飞行
snake-hint = 按方向、滑动，或点击蛇的一侧来转弯。
catch-hint = 快去抓怪物，抓得越多越好！
second-finger = 第二根手指
frame-rate = { $rate } 帧/秒

## Pause and results

paused = 已暂停
with-comma = { $first }，{ $second }
with-colon = { $first }：{ $second }
with-brackets = { $first }（{ $second }）
resume = 继续
restart = 重新开始
to-title = 离开
shot-down = 被击落了！
crashed = 撞上了！
board-cleared = 全部吃满！
time-up = 时间到！
new-best = 新纪录！
own-rank = 你在 { $of } 人中排第 { $rank }，最高 { $best } 分。
no-rank-yet = 得分就能上榜。
play-again = 再来一局

## Leaderboards

your-best = 你的最高分
aces = 王牌榜
board-daily = 每日挑战 { $date }
board-snake-quick = 贪吃蛇：快速
board-snake-original = 贪吃蛇：原版
empty-board = 还没有人上榜，就等你了！

## Settings

tab-game = 游戏
tab-display = 显示
tab-comfort = 辅助
language = 语言
language-auto = 跟随系统
language-en = English
language-zh = 简体中文
music-volume = 音乐
effect-volume = 音效
rumble = 手柄震动
dead-zone = 摇杆死区
teach = 显示操作提示
fullscreen = 全屏
window-size = 窗口大小
vsync = 垂直同步
frame-counter = 显示帧率
rotation = 旋转画面
rotation-none = 不旋转
rotation-left = 向左 90 度
rotation-right = 向右 90 度
game-speed = 游戏速度
shake = 画面震动
flash = 闪光强度
scenery-dimming = 淡化背景
shot-opacity = 己方子弹不透明度
show-hit-shape = 始终显示判定范围
palette = 子弹配色
palette-standard = 标准
palette-protanopia = 红色盲
palette-deuteranopia = 绿色盲
palette-tritanopia = 蓝色盲

## Controls

controls = 按键
trainer-controls = 练习按键
defaults = 恢复默认
column-key = 键盘
column-other-key = 备用键
column-mouse = 鼠标
column-pad = 手柄
binding-hint = 选择一格即可更改。
binding-clash = 冲突：这个按键也用于「{ $action }」。
press-to-bind = 请按下「{ $action }」的新按键。按原来的键可清空，稍等即可取消。
action-Up = 上
action-Down = 下
action-Left = 左
action-Right = 右
action-Focus = 慢速飞行
action-Bomb = 炸弹
action-Pause = 暂停
action-Screenshot = 截图
action-Fullscreen = 全屏
action-MoreBullets = 增加子弹
action-FewerBullets = 减少子弹
action-ZoomIn = 放大
action-ZoomOut = 缩小
action-ShowGrid = 显示网格

button-ArrowUp = ↑
button-ArrowDown = ↓
button-ArrowLeft = ←
button-ArrowRight = →
button-Space = 空格
button-Escape = Esc
button-ShiftLeft = Shift
button-ShiftRight = 右 Shift
button-ControlLeft = Ctrl
button-ControlRight = 右 Ctrl
button-AltLeft = Alt
button-AltRight = 右 Alt
button-PageUp = Pg Up
button-PageDown = Pg Dn
button-NumpadAdd = Num +
button-NumpadSubtract = Num -
button-MouseLeft = 左键
button-MouseRight = 右键
button-MouseMiddle = 中键
button-MouseBack = 侧键 1
button-MouseForward = 侧键 2
button-PadSouth = A
button-PadEast = B
button-PadWest = X
button-PadNorth = Y
button-PadL1 = LB
button-PadR1 = RB
button-PadL2 = LT
button-PadR2 = RT
button-PadL3 = 左摇杆
button-PadR3 = 右摇杆
button-PadSelect = Select
button-PadStart = Start
button-PadUp = ↑
button-PadDown = ↓
button-PadLeft = ←
button-PadRight = →

## Stress

bullets = 子弹
enemies = 敌机
hits = 命中
tick-time = 每步
frame-time = 每帧
simulation-speed = 模拟速度为正常的 { $percent }%
bullets-drawn = 正在绘制 { $count } 颗子弹
halve = 减半
double = 加倍
grid = 网格

## Notices

screenshot-saved = 已保存 { $file }
cannot-read = 无法读取 { $file }：{ $cause }
cannot-save = 无法保存 { $file }：{ $cause }。游戏仍可继续。
newer-file = { $file } 来自更新版本的游戏，因此不会写入该文件。
bad-setting = { $mistake }。已忽略这项设置。
set-aside = { $mistake }。损坏的文件已另存为 { $name }。
no-chinese-font = 未找到中文字体，游戏将使用英文。请安装中文字体，例如 Noto Sans CJK（Debian 和 Ubuntu 上为 fonts-noto-cjk）。

## Campaign

campaign = 战役
page-title = 第 { $number } 页：{ $name }
got-power = 火力提升！
clean-clear = 完美击破！
page-cleared = 本页过关！
card-kills = 击落
card-grazes = 擦弹
card-hits = 中弹
card-time = 用时
medal-no-hit = 无伤
medal-no-bomb = 不用炸弹
medal-all-kills = 全歼
ghost-ahead = 领先 { $name } { $gap } 分
ghost-level = 与 { $name } 持平
ghost-beaten = 你超过了 { $name } 的影子（{ $score } 分）。
ghost-unbeaten = 没能超过 { $name } 的影子（{ $score } 分）。
ghost-behind = 落后 { $name } { $gap } 分
whole-campaign = 开始战役
plane = 战机
difficulty = 难度
easy = 简单
normal = 普通
hard = 困难
insane = 疯狂
more-pages = 更多关卡 { $leaf }
page-unranked = 单独玩一页可以赢奖章，但不计排名。
page-locked = 通过前一页后才能打开这一页。
board-campaign = 战役：{ $difficulty }
campaign-cleared = 放学啦！
continue = 分数清零，继续
confirm-giving-up = 再按一次就放弃这一局。
best-stretch = 单次续关内的最高分
next-page = 下一页
mod-mistake = { $mistake }。仍在使用上一个正确的版本。
mod-mistakes = 共有 { $count } 处错误。
pattern-stopped = { $mistake }。该弹幕已停止。

## Trainer

trainer = 练习
trainer-about = 可以倒带、放慢时间、循环某一阶段，或看自动驾驶示范。练习不计入排行榜。
top-of-page = 从头开始
phases-open-as-reached = 打到过的首领阶段会出现在这里。
gun-level = 火力等级
tries = 完美击破：{ $clears } / { $attempts }
marked = 已标记。重试会回到此刻。
ready = 按任意键，从这里继续飞。
rewinding = 倒带中
rewind-hint = 按住 { $rewind } 倒带，或按 { $retry } 重试。
action-Rewind = 倒带
action-SlowTime = 放慢时间
action-ShowMe = 示范
action-Mark = 标记此刻
action-Retry = 重试
action-Loop = 循环本阶段
action-HitShapes = 判定范围
step = 前进一帧
rank-down = 降低 rank
rank-up = 提高 rank
rank = Rank { $rank }
range-figures = 第 { $tick } 帧，子弹 { $bullets }，中弹 { $hits }

## Replays

replays = 回放
no-replays = 你玩的每一局都会记录在这里。
drop-hint = 把朋友的回放拖到这里，或运行 plane-war scores --import，即可登记成绩。
watch = 观看回放
race = 与影子比赛
pin = 钉住保留
unpin = 取消钉住
take-over = 接手
slower = 放慢
faster = 加快
step-back = 后退一帧
mark-clip = 动图起点
unmark-clip = 取消起点
save-clip = 保存动图
key-slow = 低速
key-bomb = 炸弹
imported = { $name } 得了 { $score } 分，已登上排行榜。
cannot-race = 当前游戏没有该回放所用的关卡或战机。
unranked-Bot = 机器人不计入排行榜。
unranked-Mod = 使用模组的成绩不计入排行榜。
unranked-Trainer = 练习不计入排行榜。
unranked-OtherRules = 该回放使用其他版本的规则，不计入排行榜。
unranked-NoBoard = 该玩法没有排行榜。
unranked-NoScore = 得分为零，不计入排行榜。
busy = 请等顶部的进度条走完。
