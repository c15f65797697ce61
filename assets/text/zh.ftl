## Title

start = 开始游戏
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
resume = 继续
restart = 重新开始
to-title = 回到首页
shot-down = 被击落了！
crashed = 撞上了！
board-cleared = 全部吃满！
time-up = 时间到！
new-best = 新纪录！
own-rank = 你在 { $of } 人中排第 { $rank }，最高 { $best } 分。
no-rank-yet = 得分就能上榜。
bot-unranked = 机器人不计排名。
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
ghost-ahead = 领先 { $name } { $gap }
ghost-behind = 落后 { $name } { $gap }
