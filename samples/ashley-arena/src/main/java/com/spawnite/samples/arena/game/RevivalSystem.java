package com.spawnite.samples.arena.game;

import static com.spawnite.samples.arena.game.Components.FALLEN;
import static com.spawnite.samples.arena.game.Components.HEALTH;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import com.spawnite.samples.arena.game.Components.Fallen;
import com.spawnite.samples.arena.game.Components.Health;

@About("Sends the fallen back in, at full health.")
public final class RevivalSystem extends IteratingSystem {
  private final Arena arena;

  RevivalSystem(Arena arena) {
    super(Family.all(Fallen.class, Health.class).get());
    this.arena = arena;
  }

  @Override
  protected void processEntity(Entity entity, float seconds) {
    Fallen fallen = FALLEN.get(entity);
    fallen.secondsLeft -= seconds;
    if (fallen.secondsLeft <= 0) {
      Health health = HEALTH.get(entity);
      health.current = health.max;
      entity.remove(Fallen.class);
      arena.enter(entity);
    }
  }
}
