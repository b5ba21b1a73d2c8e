package com.spawnite.samples.arena.game;

import com.badlogic.ashley.core.Entity;
import com.spawnite.samples.arena.game.Components.Chase;
import com.spawnite.samples.arena.game.Components.Fighter;
import com.spawnite.samples.arena.game.Components.Health;
import com.spawnite.samples.arena.game.Components.Melee;
import com.spawnite.samples.arena.game.Components.Mending;
import com.spawnite.samples.arena.game.Components.Position;
import java.util.Locale;

/** The sorts of entity, and the numbers that each starts with. */
public enum Blueprint {
  KNIGHT("Holds the arena alone.", 160, 2.6f, 12, 0.6f),
  SLIME("Slow, weak and never far away.", 20, 1, 2, 1),
  WOLF("Quick to arrive and quick to bite.", 36, 3.2f, 3, 0.7f),
  GOLEM("Takes its time, and hits like a wall.", 110, 0.7f, 14, 2.5f);

  private final String description;
  private final int health;
  private final float speed;
  private final int damage;
  private final float cooldownSeconds;

  Blueprint(String description, int health, float speed, int damage, float cooldownSeconds) {
    this.description = description;
    this.health = health;
    this.speed = speed;
    this.damage = damage;
    this.cooldownSeconds = cooldownSeconds;
  }

  /** Returns the name that data files use. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String title() {
    return name().charAt(0) + key().substring(1);
  }

  public String description() {
    return description;
  }

  public boolean isHero() {
    return this == KNIGHT;
  }

  public Entity create(int id) {
    Fighter fighter = new Fighter();
    fighter.id = id;
    fighter.blueprint = this;
    Health life = new Health();
    life.current = health;
    life.max = health;
    Chase chase = new Chase();
    chase.speed = speed;
    Melee melee = new Melee();
    melee.damage = damage;
    melee.cooldownSeconds = cooldownSeconds;
    Entity entity = new Entity().add(fighter).add(new Position()).add(life).add(chase).add(melee);
    return isHero() ? entity.add(new Mending()) : entity;
  }
}
