package com.spawnite.wiki.internal.kind;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.java.Doc;
import com.spawnite.wiki.internal.kind.builtin.Registered;
import com.spawnite.wiki.internal.kind.builtin.Registry;
import com.spawnite.wiki.internal.kind.data.Texts;
import com.spawnite.wiki.internal.kind.draft.Labels;
import com.spawnite.wiki.internal.kind.draft.Listing;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Plain;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that one source brings in one language, not yet merged with the others.
 *
 * @param data what depends on the language
 * @param inCode its Java kinds
 * @param fromBase gives a stub what the games that it builds on say of it
 * @param problems its problems; a bundle's warnings are not reported, since a game cannot fix them
 */
record Contribution(
    Source source,
    Map<Registry, Map<String, Registered>> registries,
    World world,
    Data data,
    List<Listing> inCode,
    List<Listing> api,
    List<Listing> dump,
    Labels labels,
    Texts texts,
    UnaryOperator<Entry> fromBase,
    Problems problems) {
  /** The stem of the file in a bundle's registries that holds its listings. */
  static final String LISTED = "listed";

  /**
   * What a source works out from {@code wiki.yml}, and a bundle stores for each language.
   *
   * @param texts gives the texts that name the entries of registries, dumps and Java kinds
   */
  record Data(
      List<Listing> kinds,
      Map<String, String> relationLabels,
      Function<String, @Nullable String> texts) {
    static Data read(DataNode stored, Source source) {
      return new Data(
          Dump.readListings(stored, source),
          stored.get("messages").textsByKey(),
          stored.get("texts").textsByKey()::get);
    }
  }

  static String listedIn(String language, Source source) {
    return language.equals(source.settings().languages().first())
        ? LISTED
        : LISTED + "." + language;
  }

  /** Returns its data kinds, its kinds in code, and its API reference. */
  List<Listing> listings() {
    return Stream.of(data.kinds(), inCode, api).flatMap(List::stream).toList();
  }

  /**
   * Returns the files from which {@link SourceReader} reads the same contribution again. The
   * supplier outlives the parsed data, so it must not hold this record.
   *
   * @param names the texts that named entries
   */
  Supplier<Map<String, byte[]>> bundleFiles(
      Map<String, String> names, UnaryOperator<Listing> stripped) {
    Map<String, Supplier<Object>> stored = new HashMap<>();
    registries.forEach(
        (registry, registrations) -> {
          Map<String, @Nullable Object> plain = new LinkedHashMap<>();
          registrations.forEach((name, registered) -> plain.put(name, registered.data().value()));
          // A kind that is declared in a registry's place may withhold some of it.
          if (data.kinds().stream().noneMatch(kind -> withholdsAny(kind, registrations.values()))) {
            stored.put(registry.stem(), () -> plain);
          }
        });
    if (!world.equals(Worlds.EMPTY)) {
      stored.put("world", later(world, Worlds::plain));
    }
    if (!dump.isEmpty()) {
      stored.put("wiki", later(dump, Dump::write));
    }
    Map<String, @Nullable Object> words =
        Plain.object("messages", data.relationLabels(), "texts", names);
    if (!api.isEmpty()) {
      stored.put(Doc.KIND, later(api, kinds -> Dump.writeListings(kinds, Map.of())));
    }
    List<Listing> listed = Stream.concat(data.kinds().stream(), inCode.stream()).toList();
    if (!listed.isEmpty() || !words.isEmpty()) {
      Function<List<Listing>, Object> write =
          kinds -> Dump.writeListings(kinds.stream().map(stripped).toList(), words);
      stored.put(listedIn(labels.messages().language().tag(), source), later(listed, write));
    }
    return () -> {
      Map<String, byte[]> files = new TreeMap<>();
      for (Map.Entry<String, Supplier<Object>> file : stored.entrySet()) {
        Object value = file.getValue().get();
        String text =
            (file.getKey().equals(Doc.KIND) ? Json.compact(value) : Json.pretty(value)) + "\n";
        files.put("registries/" + file.getKey() + ".json", text.getBytes(UTF_8));
      }
      return files;
    };
  }

  private static boolean withholdsAny(Listing kind, Collection<Registered> registrations) {
    Stream<String> files = registrations.stream().map(one -> one.data().place().file());
    return !kind.withheld().isEmpty() && files.anyMatch(kind.withheld().files()::contains);
  }

  private static <T> Supplier<Object> later(T value, Function<T, Object> write) {
    return () -> write.apply(value);
  }
}
