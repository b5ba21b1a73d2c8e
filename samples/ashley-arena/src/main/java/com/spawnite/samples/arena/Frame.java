package com.spawnite.samples.arena;

import static com.spawnite.samples.arena.game.Components.FALLEN;
import static com.spawnite.samples.arena.game.Components.FIGHTER;
import static com.spawnite.samples.arena.game.Components.HEALTH;
import static com.spawnite.samples.arena.game.Components.POSITION;

import com.badlogic.ashley.core.Entity;
import com.badlogic.gdx.utils.JsonWriter;
import com.spawnite.samples.arena.game.Arena;
import com.spawnite.samples.arena.game.Components.Fighter;
import com.spawnite.samples.arena.game.Quest;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;

/** What the host page draws, as JSON. */
final class Frame {
  private Frame() {}

  static String of(Arena arena, List<Quest> quests) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonWriter json = new JsonWriter(text)) {
      json.object().set("radius", Arena.RADIUS).array("fighters");
      for (Entity entity : arena.entities()) {
        Fighter fighter = FIGHTER.get(entity);
        json.object()
            .set("key", String.valueOf(fighter.id))
            .set("blueprint", fighter.blueprint.key())
            .set("title", fighter.blueprint.title())
            .set("x", POSITION.get(entity).x)
            .set("y", POSITION.get(entity).y)
            .set("health", HEALTH.get(entity).current)
            .set("maxHealth", HEALTH.get(entity).max)
            .set("fallen", FALLEN.has(entity))
            .pop();
      }
      json.pop().array("quests");
      for (Quest quest : quests) {
        json.object()
            .set("title", quest.title())
            .set("progress", quest.progressIn(arena))
            .set("count", quest.count())
            .pop();
      }
    }
    return text.toString();
  }
}
