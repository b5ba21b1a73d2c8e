package com.spawnite.samples.arena.game;

import static com.spawnite.samples.arena.game.Components.FALLEN;
import static com.spawnite.samples.arena.game.Components.HEALTH;
import static com.spawnite.samples.arena.game.Components.MELEE;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import com.spawnite.samples.arena.game.Components.Fallen;
import com.spawnite.samples.arena.game.Components.Health;
import com.spawnite.samples.arena.game.Components.Melee;
import com.spawnite.samples.arena.game.Components.Position;

@About("Lands blows, and fells whoever runs out of health.")
public final class CombatSystem extends IteratingSystem {
  private final Arena arena;

  CombatSystem(Arena arena) {
    super(Family.all(Position.class, Melee.class, Health.class).exclude(Fallen.class).get());
    this.arena = arena;
  }

  @Override
  protected void processEntity(Entity entity, float seconds) {
    Melee melee = MELEE.get(entity);
    melee.secondsLeft = Math.max(0, melee.secondsLeft - seconds);
    // Ashley updates its families only after the system, so one just felled is still here.
    if (melee.secondsLeft == 0 && !FALLEN.has(entity)) {
      arena
          .nearestFoe(entity)
          .filter(foe -> Arena.distance(entity, foe) <= melee.reach)
          .ifPresent(foe -> strike(melee, foe));
    }
  }

  private void strike(Melee melee, Entity foe) {
    melee.secondsLeft = melee.cooldownSeconds;
    Health health = HEALTH.get(foe);
    health.current = Math.max(0, health.current - melee.damage);
    if (health.current == 0) {
      foe.add(new Fallen());
      arena.countDefeat(foe);
    }
  }
}
