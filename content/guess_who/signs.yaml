# The board's picture signs, in the order in which a card shows them. Each is SVG on a square of
# 100, drawn with a thick dark pen. Captions are under `sign` in content/en/guess_who.board.yaml.
# No two differ by colour alone, so they work in grey: green is a leaf, blue a drop, and so on.
female: >-
  <path d="M37 14Q20 12 17 34Q33 36 38 24M63 14Q80 12 83 34Q67 36 62 24" fill="#1b2033"/>
  <path d="M41 76V95M59 76V95M42 44L22 60M58 44L78 60" stroke-width="8"/>
  <path d="M43 37H57L76 78H24Z" fill="#ffb020"/>
  <circle cx="50" cy="21" r="15" fill="#fff"/>
male: >-
  <path d="M36 44L24 66M64 44L76 66" stroke-width="8"/>
  <path d="M36 64H64V95H55L50 74L45 95H36Z" fill="#1b2033"/>
  <path d="M36 39H64V64H36Z" fill="#19a7a0"/>
  <circle cx="50" cy="21" r="15" fill="#fff"/>
human: >-
  <path d="M30 94Q16 76 7 56Q12 44 22 54L29 63L24 22Q30 9 37 21L42 46L43 11Q50 0 57 11L57 46L64 16Q73 8 77 20L71 51L81 33Q91 28 92 39Q80 68 72 94Z" fill="#c98f5e"/>
alien: >-
  <path d="M36 32L24 13M64 32L76 13"/>
  <circle cx="22" cy="11" r="6" fill="#1b2033"/><circle cx="78" cy="11" r="6" fill="#1b2033"/>
  <path d="M50 27Q94 27 92 56Q86 82 50 95Q14 82 8 56Q6 27 50 27Z" fill="#d9b8ff"/>
  <circle cx="50" cy="53" r="17" fill="#fff"/><circle cx="50" cy="53" r="5" fill="#1b2033"/>
  <path d="M42 80H58"/>
droid: >-
  <path d="M50 28V12M6 50V70M94 50V70" stroke-width="7"/>
  <circle cx="50" cy="11" r="6" fill="#1b2033"/>
  <rect x="14" y="28" width="72" height="64" rx="4" fill="#c3ccd8"/>
  <path d="M28 42H40V54H28ZM60 42H72V54H60Z" fill="#1b2033"/>
  <path d="M28 67H72V81H28Z" fill="#fff"/><path d="M43 67V81M57 67V81"/>
light_side: >-
  <path d="M50 4V13M50 87V96M4 50H13M87 50H96M17 17L24 24M76 76L83 83M17 83L24 76M76 24L83 17" stroke-width="7"/>
  <circle cx="50" cy="50" r="29" fill="#ffe95c"/>
  <path d="M40 42V44M60 42V44" stroke-width="8"/><path d="M36 57Q50 72 64 57"/>
dark_side: >-
  <path d="M22 76Q2 74 5 54Q7 42 17 39Q14 14 38 16Q52 0 68 14Q88 14 85 38Q97 43 95 58Q94 76 76 76Z" fill="#1b2033"/>
  <path d="M26 31L45 42Q30 56 26 31ZM74 31L55 42Q70 56 74 31Z" fill="#fff" stroke="#fff" stroke-width="3"/>
  <path d="M37 66Q50 54 63 66" stroke="#fff" stroke-width="6"/>
  <path d="M31 86L27 95M52 86L48 95M73 86L69 95" stroke-width="7"/>
blue_lightsaber: >-
  <path d="M26 74L86 14" stroke-width="21"/><path d="M26 74L86 14" stroke="#5fb0ff" stroke-width="12"/>
  <path d="M10 90L28 72" stroke-width="15"/><path d="M20 59L41 80" stroke-width="8"/>
  <path d="M78 52Q96 76 92 85Q78 103 64 85Q60 76 78 52Z" fill="#5fb0ff" stroke-width="4"/>
green_lightsaber: >-
  <path d="M26 74L86 14" stroke-width="21"/><path d="M26 74L86 14" stroke="#4fd05f" stroke-width="12"/>
  <path d="M10 90L28 72" stroke-width="15"/><path d="M20 59L41 80" stroke-width="8"/>
  <path d="M62 91Q55 59 95 57Q97 96 62 91Z" fill="#4fd05f" stroke-width="4"/><path d="M56 97L81 72" stroke-width="4"/>
red_lightsaber: >-
  <path d="M26 74L86 14" stroke-width="21"/><path d="M26 74L86 14" stroke="#f5333f" stroke-width="12"/>
  <path d="M10 90L28 72" stroke-width="15"/><path d="M20 59L41 80" stroke-width="8"/>
  <path d="M77 97Q58 85 58 70Q60 59 77 62Q94 59 96 70Q96 85 77 97Z" fill="#f5333f" stroke-width="4"/>
  <path d="M77 52V63M67 58L77 65L87 58"/><path d="M69 73V74M85 73V74M77 83V84" stroke="#fff"/>
purple_lightsaber: >-
  <path d="M26 74L86 14" stroke-width="21"/><path d="M26 74L86 14" stroke="#b866ff" stroke-width="12"/>
  <path d="M10 90L28 72" stroke-width="15"/><path d="M20 59L41 80" stroke-width="8"/>
  <g fill="#b866ff" stroke-width="4"><circle cx="78" cy="87" r="9"/><circle cx="68" cy="72" r="9"/>
  <circle cx="87" cy="72" r="9"/><path d="M78 65L82 54"/></g>
blaster: >-
  <path d="M22 54L13 86H33L42 56Z" fill="#1b2033"/>
  <path d="M60 42H86M70 31V53M80 34V50" stroke-width="7"/><circle cx="90" cy="42" r="5" fill="#1b2033"/>
  <path d="M22 27L14 13L38 23" fill="#1b2033"/><ellipse cx="35" cy="42" rx="29" ry="19" fill="#c3ccd8"/>
  <path d="M24 42H46"/>
jedi: >-
  <path d="M50 6Q68 17 88 16Q92 74 50 95Q8 74 12 16Q32 17 50 6Z" fill="#d6e9fb"/>
  <path d="M50 25L56 42L74 42L60 53L65 70L50 60L35 70L40 53L26 42L44 42Z" fill="#1b2033" stroke-width="3"/>
sith: >-
  <path d="M5 10H95L50 94Z" fill="#7d1d2b"/>
  <path d="M52 18L35 45H48L46 70L66 37H53L61 18Z" fill="#fff" stroke="none"/>
helmet: >-
  <path d="M15 92V46Q15 8 50 8Q85 8 85 46V92Z" fill="#c3ccd8"/>
  <rect x="25" y="40" width="50" height="14" rx="7" fill="#1b2033"/>
  <path d="M50 9V29M36 68V80M50 68V80M64 68V80"/>
furry: >-
  <path d="M50 6L58 16L70 10L73 23L87 23L83 36L95 43L86 53L94 65L81 69L81 83L68 81L62 94L50 86L38 94L32 81L19 83L19 69L6 65L14 53L5 43L17 36L13 23L27 23L30 10L42 16Z" fill="#b07a45" stroke-width="4"/>
  <path d="M37 40V42M63 40V42" stroke-width="9"/>
  <ellipse cx="50" cy="62" rx="15" ry="12" fill="#fff" stroke-width="4"/><path d="M47 59H53" stroke-width="9"/>
beard: >-
  <ellipse cx="50" cy="40" rx="31" ry="34" fill="#fff"/>
  <path d="M19 42Q30 56 50 47Q70 56 81 42Q88 80 50 96Q12 80 19 42Z" fill="#5a3a1e"/>
  <path d="M39 31V33M61 31V33" stroke-width="8"/><path d="M41 63Q50 70 59 63" stroke="#fff"/>
blond_hair: >-
  <ellipse cx="50" cy="60" rx="29" ry="34" fill="#fff"/>
  <path d="M14 64Q2 30 22 20L20 7L38 13L50 4L60 13L79 7L78 20Q98 30 86 64L74 42L62 50L52 38L40 50L28 42Z" fill="#ffe95c"/>
  <path d="M40 62V64M60 62V64" stroke-width="8"/><path d="M42 78Q50 84 58 78"/>
head_tails: >-
  <path d="M44 10Q8 8 7 50Q6 78 20 95Q20 70 32 48ZM56 10Q92 8 93 50Q94 78 80 95Q80 70 68 48Z" fill="#7f8ba3"/>
  <ellipse cx="50" cy="36" rx="23" ry="28" fill="#fff"/>
  <path d="M41 33V35M59 33V35" stroke-width="8"/><path d="M43 49Q50 54 57 49"/>
horns: >-
  <path d="M24 52Q4 34 15 6Q22 30 42 36ZM76 52Q96 34 85 6Q78 30 58 36Z" fill="#1b2033"/>
  <circle cx="50" cy="64" r="30" fill="#fff"/>
  <path d="M39 60V62M61 60V62" stroke-width="8"/><path d="M42 77Q50 82 58 77"/>
hood: >-
  <path d="M50 5Q88 28 84 72L93 94H7L16 72Q12 28 50 5Z" fill="#59616f"/>
  <path d="M50 31Q72 44 70 63Q64 82 50 82Q36 82 30 63Q28 44 50 31Z" fill="#fff"/>
  <path d="M42 57V59M58 57V59" stroke-width="8"/>
green: >-
  <path d="M20 82Q2 14 92 8Q96 94 20 82Z" fill="#4fd05f"/>
  <path d="M7 94L70 31M38 63V42M38 63H61"/>
blue: >-
  <path d="M50 5Q84 48 82 66Q78 95 50 95Q22 95 18 66Q16 48 50 5Z" fill="#5fb0ff"/>
  <path d="M33 63Q33 77 45 81" stroke="#fff" stroke-width="6"/>
red: >-
  <path d="M50 95Q14 72 13 42Q16 20 50 24Q84 20 87 42Q86 72 50 95Z" fill="#f5333f"/>
  <path d="M50 5V22M26 17L50 22L74 17L62 33L50 27L38 33Z" fill="#1b2033"/>
  <path d="M31 46V49M50 46V49M69 46V49M40 62V65M60 62V65M50 77V80" stroke="#fff" stroke-width="6"/>
orange: >-
  <path d="M66 34L68 6M66 34L88 12M66 34L94 33" stroke-width="8"/>
  <path d="M7 93Q22 52 45 28Q58 20 70 31Q80 43 72 55Q48 78 7 93Z" fill="#ff9330"/>
  <path d="M37 40L48 51M47 73L39 65"/>
gold: >-
  <path d="M25 18H7Q7 46 31 48M75 18H93Q93 46 69 48"/>
  <path d="M24 8H76Q78 54 56 62V78H72V93H28V78H44V62Q22 54 24 8Z" fill="#ffcf33"/>
  <path d="M38 20Q38 38 44 46" stroke="#fff"/>
short: >-
  <path d="M76 78Q98 76 92 56Q88 46 94 38"/>
  <path d="M8 76Q26 46 52 46Q80 48 80 82H16Z" fill="#c3ccd8"/>
  <circle cx="38" cy="42" r="15" fill="#fff"/>
  <path d="M27 66V67M8 77V78" stroke-width="9"/>
old: >-
  <path d="M30 66L26 95M34 66L44 78L42 95M48 40L60 56H70" stroke-width="9"/>
  <path d="M29 64Q24 38 46 33" stroke-width="19"/>
  <circle cx="64" cy="20" r="14" fill="#fff"/>
  <path d="M68 62Q68 50 76 50Q84 50 84 62V95" stroke="#8a5a2b" stroke-width="7"/>
princess: >-
  <path d="M16 84L8 30L32 54L50 19L68 54L92 30L84 84Z" fill="#ffa8d2"/>
  <path d="M8 26V27M50 14V15M92 26V27" stroke-width="14"/><circle cx="50" cy="66" r="7" fill="#fff"/>
jetpack: >-
  <path d="M39 70L50 97L61 70Z" fill="#ff9330" stroke-width="4"/>
  <path d="M34 46L16 76L36 68M66 46L84 76L64 68" fill="#1b2033"/>
  <path d="M50 4Q76 28 64 70H36Q24 28 50 4Z" fill="#fff"/><circle cx="50" cy="36" r="6" fill="#1b2033"/>
tail: >-
  <path d="M6 88Q4 52 36 54Q72 58 70 34Q68 20 52 12Q94 12 93 50Q90 90 44 88Z" fill="#c9c17a"/>
  <path d="M28 55Q22 70 28 87M50 55Q52 70 58 85M68 46L88 66" stroke-width="4"/>
four_arms: >-
  <path d="M42 44L20 36L10 16M58 44L80 36L90 16M42 56L22 62L8 54M58 56L78 62L92 54M44 70L38 95M56 70L62 95" stroke-width="8"/>
  <path d="M39 37H61L58 72H42Z" fill="#c3ccd8"/><circle cx="50" cy="21" r="13" fill="#fff"/>
