forward: { description: Walks away from the camera., keys: [KeyW, ArrowUp] }
back: { description: Walks towards the camera., keys: [KeyS, ArrowDown] }
left: { description: Walks to the left., keys: [KeyA, ArrowLeft] }
right: { description: Walks to the right., keys: [KeyD, ArrowRight] }
jump: { description: Jumps., keys: [Space] }
run: { description: Runs while held., keys: [ShiftLeft] }
interact: { description: Takes the nearest prompt., keys: [KeyE] }
