# Every sound is generated from a list of notes.
#   hertz, seconds  pitch and length; `to` slides the pitch
#   at              when it starts; several times repeat it
#   timbre          bell (the default), pure, horn, wood or noise
#   shape           fade (the default), hold or swell
#   level           0 to 1, by default 0.5
sounds:
  listening:
    - {hertz: 784, seconds: 0.1, level: 0.3}
    - {hertz: 1175, seconds: 0.14, at: [0.06], level: 0.3}
  not_understood:
    - {hertz: 494, seconds: 0.14, level: 0.4}
    - {hertz: 392, seconds: 0.2, at: [0.1], level: 0.4}
  die:
    - {hertz: 950, seconds: 0.05, timbre: wood, at: [0, 0.17, 0.35, 0.48, 0.56], level: 0.6}
    - {hertz: 720, seconds: 0.06, timbre: wood, at: [0.08, 0.27, 0.42, 0.53, 0.6], level: 0.5}
    - {hertz: 2400, seconds: 0.025, timbre: noise, at: [0, 0.08, 0.17, 0.27, 0.35, 0.42], level: 0.35}
  alarm:
    - {hertz: 440, to: 880, seconds: 0.34, timbre: horn, shape: hold, at: [0, 0.4, 0.8], level: 0.55}
  tick:
    - {hertz: 1250, seconds: 0.05, timbre: wood}
  time_up:
    - {hertz: 784, seconds: 0.13, timbre: horn, shape: hold, at: [0, 0.18]}
    - {hertz: 523, seconds: 0.8, timbre: horn, at: [0.36], level: 0.7}
    - {hertz: 262, seconds: 0.8, at: [0.36], level: 0.3}
  drumroll:
    - {hertz: 1500, seconds: 1.2, timbre: noise, shape: swell, level: 0.12}
    - hertz: 210
      seconds: 0.08
      timbre: wood
      level: 0.4
      at: [0, 0.11, 0.21, 0.3, 0.38, 0.45, 0.52, 0.58, 0.64, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 1]
    - {hertz: 170, to: 110, seconds: 0.3, at: [1.1], level: 0.7}
    - {hertz: 5000, seconds: 0.35, timbre: noise, at: [1.1], level: 0.3}
  chip:
    - {hertz: 1319, seconds: 0.1}
    - {hertz: 1760, seconds: 0.35, at: [0.08]}
  win:
    - {hertz: 523, seconds: 0.3, timbre: horn}
    - {hertz: 659, seconds: 0.3, timbre: horn, at: [0.13]}
    - {hertz: 784, seconds: 0.3, timbre: horn, at: [0.26]}
    - {hertz: 1047, seconds: 1.1, timbre: horn, at: [0.42]}
    - {hertz: 659, seconds: 1.1, at: [0.42], level: 0.3}
    - {hertz: 392, seconds: 1.1, at: [0.42], level: 0.3}
  lose:
    - {hertz: 392, seconds: 0.4, timbre: horn}
    - {hertz: 349, seconds: 0.4, timbre: horn, at: [0.24]}
    - {hertz: 311, to: 294, seconds: 0.8, timbre: horn, at: [0.48]}
  right:
    - {hertz: 659, seconds: 0.2}
    - {hertz: 831, seconds: 0.2, at: [0.08]}
    - {hertz: 988, seconds: 0.4, at: [0.16]}
  wrong:
    - {hertz: 233, seconds: 0.14, timbre: horn, shape: hold, level: 0.4}
    - {hertz: 185, seconds: 0.26, timbre: horn, shape: hold, at: [0.18], level: 0.4}
  asteroid:
    - {hertz: 2200, to: 500, seconds: 0.4, timbre: noise, shape: swell, level: 0.3}
    - {hertz: 420, to: 120, seconds: 0.7, timbre: noise, at: [0.34], level: 0.9}
    - {hertz: 140, to: 60, seconds: 0.5, at: [0.34]}
  whoosh:
    - {hertz: 350, to: 2600, seconds: 0.5, timbre: noise, shape: swell, level: 0.45}
  droid:
    - {hertz: 1300, to: 2500, seconds: 0.12, timbre: pure, shape: hold, at: [0, 0.5], level: 0.25}
    - {hertz: 2100, seconds: 0.045, timbre: pure, shape: hold, at: [0.15, 0.27, 0.66], level: 0.25}
    - {hertz: 1560, seconds: 0.045, timbre: pure, shape: hold, at: [0.21, 0.72], level: 0.25}
    - {hertz: 2400, to: 950, seconds: 0.15, timbre: pure, shape: hold, at: [0.33], level: 0.25}
    - {hertz: 1100, to: 2800, seconds: 0.22, timbre: pure, shape: hold, at: [0.79], level: 0.25}
  penalty:
    - {hertz: 620, to: 155, seconds: 0.5, timbre: horn, shape: hold, level: 0.4}
  warning:
    - {hertz: 880, seconds: 0.45, at: [0, 0.25]}
  machine:
    - {hertz: 110, to: 330, seconds: 0.55, timbre: horn, shape: swell, level: 0.4}
    - {hertz: 1000, seconds: 0.04, timbre: wood, at: [0, 0.1, 0.2], level: 0.4}
    - {hertz: 1319, seconds: 0.2, at: [0.5], level: 0.35}
  bedtime_warning:
    - {hertz: 659, seconds: 0.5, level: 0.35}
    - {hertz: 523, seconds: 0.7, at: [0.3], level: 0.35}
  lullaby:
    - {hertz: 784, seconds: 0.6, level: 0.25}
    - {hertz: 659, seconds: 0.6, at: [0.3], level: 0.25}
    - {hertz: 587, seconds: 0.6, at: [0.6], level: 0.22}
    - {hertz: 523, seconds: 1.0, at: [0.95], level: 0.22}
    - {hertz: 330, seconds: 1.0, at: [0.95], level: 0.12}
  rimshot:
    - {hertz: 220, to: 170, seconds: 0.14, timbre: wood, level: 0.6}
    - {hertz: 160, to: 115, seconds: 0.18, timbre: wood, at: [0.14], level: 0.6}
    - {hertz: 6000, seconds: 0.55, timbre: noise, at: [0.4], level: 0.35}
  knock:
    - {hertz: 190, seconds: 0.09, timbre: wood, at: [0, 0.2], level: 0.85}
  laser:
    - {hertz: 2800, to: 260, seconds: 0.22, timbre: horn, at: [0, 0.24, 0.6], level: 0.6}
  laser_sword:
    - {hertz: 500, to: 3000, seconds: 0.25, timbre: noise, level: 0.4}
    - {hertz: 110, seconds: 1.7, timbre: horn, shape: hold, at: [0.1], level: 0.22}
    - {hertz: 114, seconds: 1.7, timbre: horn, shape: hold, at: [0.1], level: 0.18}
    - {hertz: 150, to: 230, seconds: 0.45, timbre: horn, shape: swell, at: [0.5, 1.15], level: 0.45}
  roar:
    - {hertz: 170, to: 290, seconds: 0.7, timbre: horn, shape: swell, level: 0.35}
    - {hertz: 194, to: 316, seconds: 0.7, timbre: horn, shape: swell, level: 0.35}
    - {hertz: 300, to: 130, seconds: 1.2, timbre: horn, shape: swell, at: [0.3], level: 0.35}
    - {hertz: 326, to: 150, seconds: 1.2, timbre: horn, shape: swell, at: [0.3], level: 0.35}
    - {hertz: 700, to: 350, seconds: 1.5, timbre: noise, shape: swell, level: 0.25}
  rocket:
    - {hertz: 120, to: 500, seconds: 1.9, timbre: noise, shape: swell, level: 0.7}
    - {hertz: 300, to: 2400, seconds: 1.4, timbre: noise, shape: swell, at: [0.5], level: 0.3}
  explosion:
    - {hertz: 2500, to: 300, seconds: 0.35, timbre: noise, level: 0.6}
    - {hertz: 380, to: 70, seconds: 1.8, timbre: noise, level: 1}
  raspberry:
    - {hertz: 135, to: 85, seconds: 0.55, timbre: horn, shape: hold, level: 0.4}
    - {hertz: 163, to: 104, seconds: 0.55, timbre: horn, shape: hold, level: 0.35}
    - {hertz: 420, to: 260, seconds: 0.55, timbre: noise, shape: hold, level: 0.15}
    - {hertz: 150, to: 330, seconds: 0.14, timbre: horn, shape: hold, at: [0.75], level: 0.5}
  burp:
    - {hertz: 105, to: 70, seconds: 0.7, timbre: horn, shape: swell, level: 0.5}
    - {hertz: 140, to: 98, seconds: 0.7, timbre: horn, shape: swell, level: 0.4}
    - {hertz: 600, to: 380, seconds: 0.7, timbre: noise, shape: swell, level: 0.25}
  breathing:
    - {hertz: 1100, to: 1500, seconds: 0.8, timbre: noise, shape: swell, level: 0.3}
    - {hertz: 600, to: 380, seconds: 0.95, timbre: noise, shape: swell, at: [0.95], level: 0.45}
  boing:
    - {hertz: 150, to: 620, seconds: 0.45, timbre: horn, at: [0, 0.4], level: 0.6}
    - {hertz: 162, to: 640, seconds: 0.45, timbre: pure, at: [0, 0.4, 0.7], level: 0.35}
  applause:
    - {hertz: 1800, seconds: 0.06, timbre: noise, at: [0, 0.16, 0.3, 0.47, 0.61, 0.78, 0.93, 1.1, 1.29, 1.55]}
    - {hertz: 1200, seconds: 0.06, timbre: noise, at: [0.07, 0.2, 0.39, 0.52, 0.7, 0.84, 1.02, 1.2, 1.41]}
    - {hertz: 2600, seconds: 0.05, timbre: noise, at: [0.12, 0.25, 0.35, 0.44, 0.57, 0.66, 0.74, 0.89, 0.98, 1.15]}
    - {hertz: 2200, seconds: 1.6, timbre: noise, shape: swell, level: 0.12}
  snore:
    - {hertz: 80, to: 100, seconds: 0.9, timbre: horn, shape: swell, level: 0.4}
    - {hertz: 104, to: 128, seconds: 0.9, timbre: horn, shape: swell, level: 0.35}
    - {hertz: 450, seconds: 0.9, timbre: noise, shape: swell, level: 0.2}
    - {hertz: 1700, to: 900, seconds: 0.8, timbre: pure, shape: swell, at: [1.05], level: 0.2}
  saucer:
    - {hertz: 600, to: 1300, seconds: 1.0, timbre: pure, shape: swell, level: 0.3}
    - {hertz: 609, to: 1312, seconds: 1.0, timbre: pure, shape: swell, level: 0.3}
    - {hertz: 1300, to: 500, seconds: 1.1, timbre: pure, shape: swell, at: [0.7], level: 0.3}
    - {hertz: 1312, to: 508, seconds: 1.1, timbre: pure, shape: swell, at: [0.7], level: 0.3}

# The music when the user has none: chords in hertz, each fading into the next.
ambience:
  chord_seconds: 9
  chords:
    - [146.8, 220.0, 349.2, 659.3]
    - [116.5, 233.1, 349.2, 587.3]
    - [174.6, 261.6, 392.0, 440.0]
    - [130.8, 196.0, 329.6, 587.3]
    - [146.8, 220.0, 293.7, 523.3]
    - [98.0, 233.1, 293.7, 440.0]
    - [110.0, 220.0, 329.6, 493.9]
