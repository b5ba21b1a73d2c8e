package com.spawnite.samples.arena.game;

import static com.spawnite.samples.arena.game.Components.FALLEN;
import static com.spawnite.samples.arena.game.Components.FIGHTER;
import static com.spawnite.samples.arena.game.Components.POSITION;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.spawnite.samples.arena.game.Components.Position;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** A knight, the monsters that keep coming for him, and the systems that move them. */
public final class Arena {
  public static final float RADIUS = 12;

  private static final List<Blueprint> CAST =
      List.of(
          Blueprint.KNIGHT,
          Blueprint.SLIME,
          Blueprint.SLIME,
          Blueprint.SLIME,
          Blueprint.WOLF,
          Blueprint.WOLF,
          Blueprint.GOLEM);

  private final Engine engine = new Engine();
  private final Random random = new Random(7);
  private final Map<String, Integer> defeats = new HashMap<>();

  public Arena() {
    engine.addSystem(new ChaseSystem(this));
    engine.addSystem(new CombatSystem(this));
    engine.addSystem(new MendingSystem());
    engine.addSystem(new RevivalSystem(this));
    for (Blueprint blueprint : CAST) {
      Entity entity = blueprint.create(engine.getEntities().size() + 1);
      enter(entity);
      engine.addEntity(entity);
    }
  }

  public Engine engine() {
    return engine;
  }

  /** Returns every entity, in a list that may be walked while another walk is under way. */
  public List<Entity> entities() {
    return List.of(engine.getEntities().toArray(Entity.class));
  }

  /** Returns how often the entities of a blueprint have fallen. */
  public int defeatsOf(String blueprint) {
    return defeats.getOrDefault(blueprint, 0);
  }

  void countDefeat(Entity entity) {
    defeats.merge(FIGHTER.get(entity).blueprint.key(), 1, Integer::sum);
  }

  /** Puts the hero in the centre, and a monster somewhere along the wall. */
  void enter(Entity entity) {
    double angle = random.nextDouble() * 2 * Math.PI;
    float distance = isHero(entity) ? 0 : RADIUS - 1;
    Position position = POSITION.get(entity);
    position.x = (float) Math.cos(angle) * distance;
    position.y = (float) Math.sin(angle) * distance;
  }

  Optional<Entity> nearestFoe(Entity entity) {
    return entities().stream()
        .filter(other -> isHero(other) != isHero(entity) && !FALLEN.has(other))
        .min(Comparator.comparingDouble(other -> distance(entity, other)));
  }

  static float distance(Entity one, Entity other) {
    Position from = POSITION.get(one);
    Position to = POSITION.get(other);
    return (float) Math.hypot(to.x - from.x, to.y - from.y);
  }

  private static boolean isHero(Entity entity) {
    return FIGHTER.get(entity).blueprint.isHero();
  }
}
