package game;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.api.World;
import java.util.List;

public final class Spells implements WikiKind {
  public record Spell(int cost, Runnable cast) {}

  @Override
  public String name() {
    return "spell";
  }

  @Override
  public List<Entry> list(World world) {
    System.out.println("Listing spells in " + System.getProperty("sun.java.command"));
    Spell spark = new Spell(Integer.getInteger("game.cost"), () -> {});
    return List.of(Entry.builder("spell", "spark").properties(spark).build());
  }
}
