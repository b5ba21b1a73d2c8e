package com.spawnite.samples.arena.game;

import static com.spawnite.samples.arena.game.Components.HEALTH;
import static com.spawnite.samples.arena.game.Components.MENDING;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IntervalIteratingSystem;
import com.spawnite.samples.arena.game.Components.Fallen;
import com.spawnite.samples.arena.game.Components.Health;
import com.spawnite.samples.arena.game.Components.Mending;

@About("Heals those who mend, in pulses.")
public final class MendingSystem extends IntervalIteratingSystem {
  public final float pulseSeconds = getInterval();

  MendingSystem() {
    super(Family.all(Health.class, Mending.class).exclude(Fallen.class).get(), 0.5f);
  }

  @Override
  protected void processEntity(Entity entity) {
    Health health = HEALTH.get(entity);
    health.current = Math.min(health.max, health.current + MENDING.get(entity).amount);
  }
}
