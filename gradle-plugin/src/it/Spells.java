import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.api.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads a file by a relative path, as a game's own code does. */
public final class Spells implements WikiKind {
  @Override
  public String name() {
    return "spell";
  }

  @Override
  public List<Entry> list(World world) {
    try {
      return Files.readAllLines(Path.of("spells.txt")).stream()
          .map(name -> Entry.builder("spell", name).build())
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
