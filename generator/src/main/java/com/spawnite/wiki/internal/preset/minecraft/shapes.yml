# The usual shapes of Minecraft's own parent models, for a mod that names no base. Each key is a
# regular expression that a parent's name holds, and the first that fits is taken.
slab:
  gui: &usual { rotation: [30, 225, 0], scale: [0.625, 0.625, 0.625] }
  boxes: [{ to: [16, 8, 16] }]
stairs:
  gui: &turned { rotation: [30, 135, 0], scale: [0.625, 0.625, 0.625] }
  boxes: [{ to: [16, 8, 16] }, { from: [8, 8, 0] }]
fence_gate:
  gui: { rotation: [30, 45, 0], translation: [0, -1, 0], scale: [0.8, 0.8, 0.8] }
  boxes:
    - { from: [0, 5, 7], to: [2, 16, 9] }
    - { from: [14, 5, 7], to: [16, 16, 9] }
    - { from: [6, 9, 7], to: [10, 12, 9] }
    - { from: [2, 6, 7], to: [14, 9, 9] }
    - { from: [2, 12, 7], to: [14, 15, 9] }
fence:
  gui: *turned
  boxes:
    - { from: [6, 0, 0], to: [10, 16, 4] }
    - { from: [6, 0, 12], to: [10, 16, 16] }
    - { from: [7, 12, -2], to: [9, 15, 18] }
    - { from: [7, 6, -2], to: [9, 9, 18] }
wall:
  gui: *turned
  boxes: [{ from: [4, 0, 4], to: [12, 16, 12] }, { from: [5, 0, 0], to: [11, 13, 16] }]
button:
  gui: *usual
  boxes: [{ from: [5, 6, 6], to: [11, 10, 10] }]
pressure_plate:
  gui: *usual
  boxes: [{ from: [1, 0, 1], to: [15, 1, 15] }]
carpet:
  gui: *usual
  boxes: [{ to: [16, 1, 16] }]
trapdoor:
  gui: *usual
  boxes: [{ to: [16, 3, 16] }]
".*":
  gui: *usual
  boxes: [{ to: [16, 16, 16] }]
