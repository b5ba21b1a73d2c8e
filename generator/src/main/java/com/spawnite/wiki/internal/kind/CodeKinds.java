package com.spawnite.wiki.internal.kind;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.Link;
import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.kind.draft.KindInfo;
import com.spawnite.wiki.internal.kind.draft.Listing;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a game's own code, which may fail in any way without taking the wiki with it. */
public final class CodeKinds {
  private CodeKinds() {}

  /** Lists the last kind of each name, in plain values. */
  public static List<Listing> list(
      List<WikiKind> kinds, World world, Source source, Problems problems) {
    Map<String, WikiKind> latest = new LinkedHashMap<>();
    for (WikiKind kind : kinds) {
      try {
        String name = requireNonNull(kind.name(), "name() returned null");
        if (name.isBlank() || name.contains(":")) {
          throw new IllegalArgumentException("a kind's name must be a word with no colon");
        }
        latest.put(name, kind);
      } catch (Throwable failure) {
        problems.add(failed("this kind", kind, placeOf(kind, source), failure));
      }
    }
    List<Listing> listings = new ArrayList<>();
    latest.forEach(
        (name, kind) -> {
          ClassLoader loader = kind.getClass().getClassLoader();
          listings.add(withLoader(loader, () -> listing(name, kind, world, source, problems)));
        });
    return listings;
  }

  /**
   * Runs a game's code with the context class loader through which its libraries find its files.
   */
  public static <T> T withLoader(ClassLoader loader, Supplier<T> code) {
    Thread thread = Thread.currentThread();
    ClassLoader ours = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    try {
      return code.get();
    } finally {
      thread.setContextClassLoader(ours);
    }
  }

  private static Listing listing(
      String name, WikiKind kind, World world, Source source, Problems problems) {
    KindInfo info = KindInfo.named(name);
    List<Draft> drafts = List.of();
    try {
      info = KindInfo.of(name, kind);
      Place place = placeOf(kind, source);
      drafts =
          requireNonNull(kind.list(world), "list() returned null").stream()
              .map(entry -> Draft.of(plain(entry), source, place, link -> false))
              .toList();
    } catch (Throwable failure) {
      problems.add(failed("the kind \"" + name + "\"", kind, placeOf(kind, source), failure));
    }
    return new Listing(info, Listing.Effect.REPLACES, drafts);
  }

  /** Returns a running game's world as it is now, in plain values. */
  public static World freeze(World live, Problems problems) {
    try {
      return Worlds.read(
          DataNode.of(Worlds.plain(live), "", placeOf(live), problems, Code.WRONG_TYPE));
    } catch (Throwable failure) {
      problems.add(failed("the world", live, placeOf(live), failure));
      return Worlds.EMPTY;
    }
  }

  private static Entry plain(Entry entry) {
    requireNonNull(entry, "list() returned a null entry");
    if (entry.id().kind().isBlank() || entry.id().name().isBlank()) {
      throw new IllegalArgumentException("the entry \"" + entry + "\" lacks a kind or a name");
    }
    // Among other values a constant is its name, but as a whole it stands for its fields.
    Map<String, @Nullable Object> fields =
        entry.properties() instanceof Enum<?> constant ? Beans.fieldsOf(constant) : Map.of();
    Object properties = PlainValues.of(fields.isEmpty() ? entry.properties() : fields);
    Entry.Builder plain = entry.toBuilder().links(List.of());
    for (Link link : entry.links()) {
      Object values = PlainValues.of(link.values());
      plain.link(new Link(link.target(), link.relation(), Values.object(values)));
    }
    boolean isObject = properties == null || properties instanceof Map<?, ?>;
    return plain
        .properties(isObject ? properties : Collections.singletonMap("value", properties))
        .build();
  }

  private static Place placeOf(Object code) {
    return Place.of(code.getClass().getNestHost().getName().replace('.', '/') + ".java");
  }

  private static Place placeOf(Object code, Source source) {
    return Stream.of("src/main/java/", "src/test/java/", "src/")
        .map(root -> new SourcePath(root + placeOf(code).file()))
        .filter(source.files()::isFile)
        .map(source.files()::place)
        .findFirst()
        .orElse(placeOf(code));
  }

  private static Problem failed(String what, Object code, Place place, Throwable failure) {
    Problem tooNew = NewerJava.behind(failure, place);
    if (tooNew != null) {
      return tooNew;
    }
    String owner = code.getClass().getNestHost().getName();
    int line =
        Stream.of(failure.getStackTrace())
            .filter(frame -> (frame.getClassName() + "$").startsWith(owner + "$"))
            .mapToInt(frame -> Math.max(0, frame.getLineNumber()))
            .findFirst()
            .orElse(0);
    Throwable cause =
        failure.getMessage() == null && failure.getCause() != null ? failure.getCause() : failure;
    String said = cause.getMessage() == null ? "" : ": " + cause.getMessage().replace('\n', ' ');
    return Code.KIND_FAILED.at(
        new Place(place.file(), line, 0),
        what + " threw " + cause.getClass().getSimpleName() + said + ", so it lists nothing",
        failure instanceof LinkageError
            ? "put all that it needs on the class path, and compile it again"
            : "correct it; during a build no game is running, so it must set up what it reads");
  }
}
