refuel: { changes: [flame] }
