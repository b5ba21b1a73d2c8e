heal: { changes: [health] }
damage: { changes: [health] }
