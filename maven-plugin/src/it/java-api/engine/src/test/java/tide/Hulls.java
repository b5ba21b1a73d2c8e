package tide;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.api.World;
import java.util.List;

public class Hulls implements WikiKind {
  @Override
  public String name() {
    return "hull";
  }

  @Override
  public List<Entry> list(World world) {
    return List.of(Entry.builder("hull", "oak").build());
  }
}
