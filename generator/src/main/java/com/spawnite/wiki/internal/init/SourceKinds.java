package com.spawnite.wiki.internal.init;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.java.JavaFiles;
import com.spawnite.wiki.internal.java.JavaRegistry;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.picture.Bitmaps;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Plain;
import java.awt.image.BufferedImage;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Proposes kinds from a game's Java, where its translation keys or its pictures follow the names of
 * its classes.
 */
final class SourceKinds {
  private static final int FEWEST = 5;
  private static final int MOST_PROPERTIES = 8;
  private static final Pattern TITLE = Pattern.compile("(?i)([._-](name|title|label))?");
  private static final Pattern DESCRIPTION = Pattern.compile("(?i)[._-](desc|description|info)");

  /** The ways to spell a name, by the filters that do so. */
  private static final List<Map.Entry<String, UnaryOperator<String>>> SPELLINGS =
      List.of(
          Map.entry("", name -> name),
          Map.entry(" | lower", name -> name.toLowerCase(Locale.ROOT)),
          Map.entry(" | snake", Words::snake),
          Map.entry(" | snake | replace({'_': '-'})", name -> Words.snake(name).replace('_', '-')));

  private final GameFiles files;
  private final TextFiles texts;
  private final NameIndex<TextFiles.Text> keys;
  private final NameIndex<SourcePath> pictures;

  /** An expression, and what it finds for each record that it finds anything for. */
  private record Lookup<T>(String expression, Map<String, T> found) {}

  private SourceKinds(GameFiles files, TextFiles texts, Stream<String> names) {
    Set<String> spelt =
        names
            .flatMap(name -> SPELLINGS.stream().map(spelling -> spelling.getValue().apply(name)))
            .collect(Collectors.toSet());
    this.files = files;
    this.texts = texts;
    this.keys = texts.index(spelt);
    this.pictures = new NameIndex<>(spelt);
    files.pictures.forEach(picture -> pictures.add(picture.value(), picture));
  }

  /** Returns the settings of each kind, by its name. */
  static Map<String, Map<String, @Nullable Object>> of(GameFiles files, TextFiles texts) {
    if ((files.texts.isEmpty() && files.pictures.size() < FEWEST)
        || JavaFiles.usual(files.folder).isEmpty()) {
      return Map.of();
    }
    List<JavaRegistry.Declared> all = JavaRegistry.survey(files.folder);
    return new SourceKinds(files, texts, all.stream().map(SourceKinds::nameOf)).choose(all);
  }

  /**
   * Tells whether a project is for other programmers: its build publishes it, or it has nothing to
   * start.
   */
  static boolean isLibrary(DataFolder folder) {
    List<SourcePath> sources = JavaFiles.usual(folder);
    Function<SourcePath, String> text =
        file -> new String(folder.source().files().read(file), StandardCharsets.ISO_8859_1);
    return !sources.isEmpty()
        && (folder
                .matching(new SourcePath("{pom.xml,build.gradle,build.gradle.kts}"), file -> true)
                .stream()
                .map(text)
                .anyMatch(
                    Pattern.compile("maven-javadoc-plugin|maven-publish|withJavadocJar")
                        .asPredicate())
            || sources.stream()
                .map(text)
                .noneMatch(Pattern.compile("void\\s+main\\s*\\(").asPredicate()));
  }

  private static boolean isConstant(JavaRegistry.Declared record) {
    return !record.id().equals(record.type());
  }

  private static String nameOf(JavaRegistry.Declared record) {
    return isConstant(record) ? record.name() : requireNonNull(record.variables().get("$class"));
  }

  /**
   * A base class that its package is named after goes first, the innermost of them first; then the
   * one with most subtypes.
   */
  private Map<String, Map<String, @Nullable Object>> choose(List<JavaRegistry.Declared> all) {
    Map<JavaRegistry.Selector, List<JavaRegistry.Declared>> groups = new LinkedHashMap<>();
    all.forEach(
        record ->
            record
                .selectors()
                .forEach(
                    selector ->
                        groups.computeIfAbsent(selector, key -> new ArrayList<>()).add(record)));
    List<JavaRegistry.Selector> order = new ArrayList<>(groups.keySet());
    order.sort(
        Comparator.comparingInt(
            selector ->
                requireNonNull(groups.get(selector)).size()
                    + (namesItsPackage(selector.type())
                        ? 0
                        : 3 * all.size() - 2 * requireNonNull(groups.get(selector)).size())));
    Map<String, String> takenBy = new HashMap<>();
    Map<String, Map<String, @Nullable Object>> kinds = new TreeMap<>();
    for (JavaRegistry.Selector selector : order) {
      List<JavaRegistry.Declared> group = requireNonNull(groups.get(selector));
      List<JavaRegistry.Declared> rest =
          group.stream().filter(record -> !takenBy.containsKey(record.id())).toList();
      String name = Words.snake(selector.type().replaceFirst(".*\\.", "")).replace('_', '-');
      if (rest.size() >= FEWEST
          && !kinds.containsKey(name)
          && (rest.size() == group.size() || namesItsPackage(selector.type()))) {
        List<String> except =
            group.stream()
                .map(record -> takenBy.get(record.id()))
                .filter(Objects::nonNull)
                .distinct()
                .sorted()
                .toList();
        Map<String, @Nullable Object> kind =
            kind(Plain.object(selector.relation(), selector.type(), "except", except), rest);
        if (kind != null) {
          kinds.put(name, kind);
          rest.forEach(record -> takenBy.put(record.id(), selector.type()));
        }
      }
    }
    return kinds;
  }

  private static boolean namesItsPackage(String type) {
    String[] names = type.split("\\.", -1);
    return names.length > 1
        && Words.singular(names[names.length - 2]).equalsIgnoreCase(names[names.length - 1]);
  }

  private @Nullable Map<String, @Nullable Object> kind(
      Object from, List<JavaRegistry.Declared> records) {
    Lookup<TextFiles.Text> title = best(records, keys, hit -> TITLE.matcher(hit.after()).matches());
    Lookup<SourcePath> picture =
        best(
            records,
            pictures,
            hit ->
                hit.after().lastIndexOf('.') == 0
                    && !hit.after().contains("/")
                    && isIcon(hit.place()));
    if (title == null && picture == null) {
      return null;
    }
    List<JavaRegistry.Declared> named =
        records.stream()
            .filter(record -> title == null || title.found.containsKey(record.id()))
            .toList();
    Lookup<TextFiles.Text> description =
        best(named, keys, hit -> DESCRIPTION.matcher(hit.after()).matches());
    Stream.of(title, description)
        .filter(Objects::nonNull)
        .forEach(lookup -> lookup.found.values().forEach(texts::use));
    boolean isLong =
        description != null
            && description.found.values().stream().anyMatch(text -> text.value().contains("\n"));
    return Plain.object(
        "from",
        from,
        // What the game gives no name is its machinery.
        "where",
        title == null || named.size() == records.size()
            ? null
            : "{{ text(" + title.expression + ") }}",
        "fields",
        Plain.object(
            "title",
            title == null ? null : "{{ text(" + title.expression + ") }}",
            isLong ? "body" : "description",
            description == null ? null : "{{ text(" + description.expression + ") }}",
            "image",
            picture == null ? null : "{{ " + picture.expression + " }}"),
        "properties",
        properties(named));
  }

  /** A strip of an animation's frames makes no picture. */
  private boolean isIcon(SourcePath file) {
    BufferedImage image = Bitmaps.decode(files.folder.source().files().read(file), 2048);
    return image == null
        || Math.max(image.getWidth(), image.getHeight())
            < 2 * Math.min(image.getWidth(), image.getHeight());
  }

  /** Returns the expression that finds the most, if that is at least half. */
  private static <T> @Nullable Lookup<T> best(
      List<JavaRegistry.Declared> records, NameIndex<T> index, Predicate<NameIndex.Hit<T>> fits) {
    Map<String, Map<String, T>> found = new LinkedHashMap<>();
    for (JavaRegistry.Declared record : records) {
      String home = record.variables().get("$package") + ".";
      for (Map.Entry<String, UnaryOperator<String>> spelling : SPELLINGS) {
        for (NameIndex.Hit<T> hit :
            index.find(spelling.getValue().apply(nameOf(record))).stream().filter(fits).toList()) {
          String name =
              (isConstant(record) ? "_key" : "_class")
                  + spelling.getKey()
                  + (hit.after().isEmpty() ? "" : " ~ " + Candidate.quoted(hit.after()));
          found
              .computeIfAbsent(
                  (hit.before().isEmpty() ? "" : Candidate.quoted(hit.before()) + " ~ ") + name,
                  key -> new HashMap<>())
              .put(record.id(), hit.place());
          if (!hit.before().isEmpty() && home.endsWith("." + hit.before())) {
            String base =
                Candidate.quoted(home.substring(0, home.length() - hit.before().length()));
            found
                .computeIfAbsent(
                    "_package | replace({" + base + ": ''}) ~ '.' ~ " + name,
                    key -> new HashMap<>())
                .put(record.id(), hit.place());
          }
        }
      }
    }
    return found.entrySet().stream()
        .max(Comparator.comparingInt(lookup -> lookup.getValue().size()))
        .filter(
            lookup ->
                lookup.getValue().size() * 2 >= records.size()
                    && lookup.getValue().size() >= Math.min(FEWEST, records.size()))
        .map(lookup -> new Lookup<>(lookup.getKey(), lookup.getValue()))
        .orElse(null);
  }

  /**
   * Returns the numbers that most records have and that tell them apart. A number that all share is
   * the code's.
   */
  private static Map<String, @Nullable Object> properties(List<JavaRegistry.Declared> records) {
    Map<String, List<Object>> numbers = new LinkedHashMap<>();
    records.forEach(
        record ->
            record
                .values()
                .forEach(
                    (key, value) -> {
                      if (value instanceof Numeral
                          && !key.matches(
                              "(?i).*(image|icon|sprite|colou?r|frame|priority|shape|pitch|sound).*")) {
                        numbers.computeIfAbsent(key, absent -> new ArrayList<>()).add(value);
                      }
                    }));
    Map<String, @Nullable Object> chosen = new LinkedHashMap<>();
    numbers.entrySet().stream()
        .filter(
            key ->
                key.getValue().size() * 3 >= records.size()
                    && Set.copyOf(key.getValue()).size() > 2)
        .sorted(Comparator.comparingInt(key -> -Set.copyOf(key.getValue()).size()))
        .limit(MOST_PROPERTIES)
        .forEach(key -> chosen.put(key.getKey(), Words.title(key.getKey())));
    return chosen;
  }
}
