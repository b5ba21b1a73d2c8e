package game;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.api.World;
import java.io.File;
import java.util.List;
import java.util.Map;

public final class Spells implements WikiKind {
  @Override
  public String name() {
    return "spell";
  }

  @Override
  public List<Entry> list(World world) {
    if (Boolean.getBoolean("game.exit")) {
      System.exit(0);
    }
    boolean found = new File("cost.txt").exists();
    return List.of(Entry.builder("spell", "spark").properties(Map.of("found", found)).build());
  }
}
