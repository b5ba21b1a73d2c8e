package com.spawnite.samples.arena.game;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import java.util.List;

/** The data that entities carry. Lengths are in metres and times in seconds. */
public final class Components {
  public static final ComponentMapper<Fighter> FIGHTER = ComponentMapper.getFor(Fighter.class);
  public static final ComponentMapper<Position> POSITION = ComponentMapper.getFor(Position.class);
  public static final ComponentMapper<Health> HEALTH = ComponentMapper.getFor(Health.class);
  public static final ComponentMapper<Chase> CHASE = ComponentMapper.getFor(Chase.class);
  public static final ComponentMapper<Melee> MELEE = ComponentMapper.getFor(Melee.class);
  public static final ComponentMapper<Mending> MENDING = ComponentMapper.getFor(Mending.class);
  public static final ComponentMapper<Fallen> FALLEN = ComponentMapper.getFor(Fallen.class);

  private Components() {}

  /** Returns one of each component, with its default values. */
  public static List<Component> defaults() {
    return List.of(
        new Fighter(),
        new Position(),
        new Health(),
        new Chase(),
        new Melee(),
        new Mending(),
        new Fallen());
  }

  @About("Who an entity is.")
  public static final class Fighter implements Component {
    public int id;
    public Blueprint blueprint = Blueprint.SLIME;
  }

  @About("Where an entity stands, in metres from the centre.")
  public static final class Position implements Component {
    public float x;
    public float y;
  }

  @About("How much an entity can take before it falls.")
  public static final class Health implements Component {
    public int current = 20;
    public int max = 20;
  }

  @About("Walks towards the nearest foe.")
  public static final class Chase implements Component {
    public float speed = 1;
  }

  @About("Strikes a foe that is within reach.")
  public static final class Melee implements Component {
    public int damage = 2;
    public float reach = 1.5f;
    public float cooldownSeconds = 1;
    public float secondsLeft;
  }

  @About("Restores health at every pulse.")
  public static final class Mending implements Component {
    public int amount = 3;
  }

  @About("Out of the fight until its time is up.")
  public static final class Fallen implements Component {
    public float secondsLeft = 4;
  }
}
