package com.spawnite.samples.arena.game;

import static com.spawnite.samples.arena.game.Components.CHASE;
import static com.spawnite.samples.arena.game.Components.POSITION;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import com.spawnite.samples.arena.game.Components.Chase;
import com.spawnite.samples.arena.game.Components.Fallen;
import com.spawnite.samples.arena.game.Components.Position;

@About("Walks each fighter up to its nearest foe.")
public final class ChaseSystem extends IteratingSystem {
  public final float stopDistance = 1.4f;
  private final Arena arena;

  ChaseSystem(Arena arena) {
    super(Family.all(Position.class, Chase.class).exclude(Fallen.class).get());
    this.arena = arena;
  }

  @Override
  protected void processEntity(Entity entity, float seconds) {
    Entity foe = arena.nearestFoe(entity).orElse(null);
    float distance = foe == null ? 0 : Arena.distance(entity, foe);
    if (distance > stopDistance) {
      Position from = POSITION.get(entity);
      Position to = POSITION.get(foe);
      float share = CHASE.get(entity).speed * seconds / distance;
      from.x += (to.x - from.x) * share;
      from.y += (to.y - from.y) * share;
    }
  }
}
