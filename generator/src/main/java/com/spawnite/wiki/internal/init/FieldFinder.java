package com.spawnite.wiki.internal.init;

import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.picture.Atlas;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Firsts;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds each kind's name, title, description and picture: in its records, texts and files. */
final class FieldFinder {
  private static final Pattern TITLE =
      Pattern.compile("(?i)[-_.:/](name|title|label|display_?name)");
  private static final Pattern DESCRIPTION =
      Pattern.compile("(?i)[-_.:/](description|desc|summary)");
  private static final Pattern PICTURE_KEY =
      Pattern.compile("(?i)[^.*]*(icon|image|sprite|texture|picture|portrait)[^.*]*");
  private static final int MOST_PATTERNS = 80;

  /** What may stand beside a name in a picture's, and of that, what marks the best picture. */
  private static final Pattern AFFIX = Pattern.compile("[-_]?\\p{L}*\\d*[-_]?");

  private static final Pattern PORTRAIT = Pattern.compile("(?i)icon|front|full|portrait");

  private final TextFiles texts;
  private final NameIndex<TextFiles.Text> keys;
  private final NameIndex<SourcePath> stems;
  private final Set<SourcePath> pictures;
  private final Map<SourcePath, Set<String>> atlases = new LinkedHashMap<>();

  FieldFinder(GameFiles files, TextFiles texts, List<Candidate> tables) {
    this.texts = texts;
    files.atlases.forEach(file -> atlases.put(file, Atlas.regions(files.folder, file).keySet()));
    Set<String> names = new HashSet<>();
    for (Candidate table : tables) {
      Stream.concat(
              pictureSubjects(table).stream(),
              Stream.of(title(table), description(table))
                  .filter(Objects::nonNull)
                  .map(table::subject))
          .flatMap(subject -> subject.values().stream())
          .forEach(value -> Collections.addAll(names, value, stem(value)));
    }
    keys = texts.index(names);
    stems = new NameIndex<>(names);
    pictures = new HashSet<>(files.pictures);
    files.pictures.forEach(file -> stems.add(file.stem(), file));
  }

  private static @Nullable String title(Candidate table) {
    String path =
        Objects.requireNonNullElse(
            table.find("displayname", "title", "name", "label"),
            Objects.toString(
                Firsts.of(
                    List.of("name.str", "name.str_sp", "name.en"),
                    key -> table.columns.containsKey(key) ? key : null),
                ""));
    Candidate.Column column = table.columns.get(path);
    return column == null || column.isNumeric ? null : path;
  }

  private static @Nullable String description(Candidate table) {
    return table.find("description", "summary", "desc");
  }

  private static String stem(String value) {
    SourcePath path = new SourcePath(value);
    return GameFiles.isPicture(value) ? path.stem() : path.fileName();
  }

  void fill(Candidate table) {
    String name = table.nameColumn();
    boolean isPartOfFile = name == null && table.parent != null;
    String title = text(table, title(table), TITLE);
    String description = text(table, description(table), DESCRIPTION);
    Object image = image(table);
    table.fields.putAll(
        Plain.object(
            "name",
            isPartOfFile ? "{$file}.{" + table.names().path() + "}" : name,
            "title",
            Objects.equals(title, name) ? null : title,
            "description",
            description,
            "image",
            image,
            "body",
            table.find("body", "lore")));
    // A translated name alone says nothing, since a game translates its settings too.
    boolean hasTitle = title(table) != null && !Objects.equals(name, title(table));
    table.isPresented |= description != null || hasTitle;
  }

  /** Returns a look-up in the game's texts if one fits, or else the record's own column. */
  private @Nullable String text(Candidate table, @Nullable String column, Pattern ending) {
    if (column != null) {
      Candidate.Subject own = table.subject(column);
      String lookUp =
          lookUp(
              own, own.values().size() / 2, hit -> hit.before().isEmpty() && hit.after().isEmpty());
      if (lookUp != null) {
        return "{{ " + lookUp + " | default(" + own.expression() + ") }}";
      }
    }
    // A text may describe what the title's key names, as a Fluent attribute does.
    String title = column == null ? title(table) : null;
    String beside =
        title == null
            ? null
            : lookUp(
                table.subject(title),
                table.rows.size() / 4,
                hit -> hit.before().isEmpty() && ending.matcher(hit.after()).matches());
    if (beside != null) {
      return "{{ " + beside + " }}";
    }
    Candidate.Subject names = table.names();
    String lookUp =
        lookUp(
            names,
            names.values().size() / 4,
            hit ->
                !GameFiles.isPicture(hit.place().value())
                    && (hit.before().isEmpty()
                        || mentions(hit.before(), table)
                        || (hit.before().matches("[^.]*\\.") && !isNumbered(names)))
                    && (ending.matcher(hit.after()).matches()
                        || (ending.equals(TITLE)
                            && hit.after().isEmpty()
                            && (hit.before().isEmpty() || mentions(hit.before(), table)))));
    return lookUp == null
        ? column
        : "{{ "
            + lookUp
            + (column == null ? "" : " | default(" + Candidate.variable(column) + ")")
            + " }}";
  }

  private static boolean isNumbered(Candidate.Subject names) {
    return !names.values().isEmpty()
        && Character.isDigit(names.values().get(0).codePoints().max().orElse(0));
  }

  /** Returns the call of {@code text} that finds the most, if that is more than {@code least}. */
  private @Nullable String lookUp(
      Candidate.Subject subject, int least, Predicate<NameIndex.Hit<TextFiles.Text>> fits) {
    Map<Map.Entry<TextFiles.Family, String>, List<TextFiles.Text>> found = new LinkedHashMap<>();
    for (String value : subject.values()) {
      for (NameIndex.Hit<TextFiles.Text> hit : keys.find(value)) {
        if (fits.test(hit)) {
          found
              .computeIfAbsent(
                  Map.entry(hit.place().family(), call(subject, hit)), absent -> new ArrayList<>())
              .add(hit.place());
        }
      }
    }
    var best =
        found.entrySet().stream()
            // Of two that find as much, "axe.name" is a better guess than "axe".
            .max(
                Comparator.comparing(
                    call ->
                        call.getValue().size() * 2
                            + (call.getKey().getValue().endsWith("')") ? 1 : 0)))
            .orElse(null);
    if (best == null || best.getValue().size() <= least) {
      return null;
    }
    best.getValue().forEach(texts::use);
    return best.getKey().getValue();
  }

  private static String call(Candidate.Subject subject, NameIndex.Hit<?> hit) {
    return "text("
        + (hit.before().isEmpty() ? "" : Candidate.quoted(hit.before()) + " ~ ")
        + subject.expression()
        + (hit.after().isEmpty() ? "" : " ~ " + Candidate.quoted(hit.after()))
        + ")";
  }

  private static boolean mentions(String text, Candidate table) {
    String word = Words.title(table.kind).replaceFirst(".* ", "");
    return Words.loose(text).contains(Words.loose(word))
        || Words.loose(text).contains(Words.loose(table.word));
  }

  /** Returns the values that may name a picture, the likeliest first. */
  private static List<Candidate.Subject> pictureSubjects(Candidate table) {
    List<Candidate.Subject> subjects = new ArrayList<>();
    table.columns.forEach(
        (path, column) -> {
          if (!path.contains("*")
              && !path.contains("$")
              && !column.isNumeric
              && (PICTURE_KEY.matcher(path).matches()
                  || column.values.stream().allMatch(GameFiles::isPicture))) {
            subjects.add(
                table.subject(
                    path,
                    Candidate.variable(path),
                    row -> Values.text(Values.at(row.data().value(), path))));
          }
        });
    subjects.add(table.names());
    return subjects;
  }

  /** The records that one pattern finds pictures for. */
  private static final class Coverage {
    final Set<String> values = new HashSet<>();
    final List<TextFiles.Text> texts = new ArrayList<>();
    boolean isExact = true;
    boolean isTelling;
    boolean isPortrait;

    double score() {
      return values.size() * (isExact ? 1 : isPortrait ? 0.95 : 0.9) * (isTelling ? 2 : 1);
    }
  }

  /** Returns a path or a pattern, or a list of them where no single one finds every picture. */
  private @Nullable Object image(Candidate table) {
    for (Candidate.Subject subject : pictureSubjects(table)) {
      Set<String> left = new HashSet<>(subject.values());
      int all = left.size();
      for (Map.Entry<SourcePath, Set<String>> atlas : atlases.entrySet()) {
        if (left.stream().filter(atlas.getValue()::contains).count() >= Math.max(2, all * 0.6)) {
          table.isPresented = true;
          table.omit.addAll(subject.equals(table.names()) ? List.of() : List.of(subject.path()));
          return List.of(atlas.getKey() + "#{" + subject.path() + "}");
        }
      }
      if (all > 0 && left.stream().allMatch(value -> value.contains("#xywh="))) {
        return subject.path();
      }
      Map<String, Coverage> patterns = patterns(table, subject);
      // Few matches may be chance, unless the pictures are kept under the kind's name.
      patterns
          .values()
          .removeIf(
              found ->
                  !(found.isTelling && found.isExact)
                      && found.values.size() < Math.max(2, all * 0.6));
      List<String> chosen = new ArrayList<>();
      while (chosen.size() < MOST_PATTERNS && !patterns.isEmpty()) {
        Map.Entry<String, Coverage> best =
            Collections.max(
                patterns.entrySet(),
                Comparator.<Map.Entry<String, Coverage>>comparingDouble(
                        found -> found.getValue().score())
                    .thenComparingInt(found -> nearness(found.getKey(), table)));
        if (hasRival(best, patterns, table)) {
          table.unsureImage = best.getKey();
          break;
        }
        chosen.add(best.getKey());
        best.getValue().texts.forEach(texts::use);
        left.removeAll(best.getValue().values);
        patterns.values().removeIf(found -> found.values.retainAll(left) && found.values.isEmpty());
      }
      if (!chosen.isEmpty()) {
        table.isPresented = left.size() * 2 <= all;
        chosen = shortened(chosen);
        boolean isBare = chosen.equals(List.of("{" + subject.path() + "}"));
        return isBare
            ? subject.path()
            : left.isEmpty() && chosen.size() == 1 ? chosen.get(0) : chosen;
      }
    }
    return null;
  }

  /** Returns how many folders a pattern shares with the table's data. */
  private static int nearness(String pattern, Candidate table) {
    Object[] own = table.folder.names().toArray();
    int differs = Arrays.mismatch(new SourcePath(pattern).parent().names().toArray(), own);
    return differs < 0 ? own.length + 1 : differs;
  }

  /** Tells whether an unrelated folder has the same pictures, and nothing says which is meant. */
  private static boolean hasRival(
      Map.Entry<String, Coverage> best, Map<String, Coverage> patterns, Candidate table) {
    SourcePath path = new SourcePath(best.getKey());
    return !best.getValue().isTelling
        && patterns.entrySet().stream()
            .anyMatch(
                other ->
                    !other.equals(best)
                        && other.getValue().values.equals(best.getValue().values)
                        && new SourcePath(other.getKey()).fileName().equals(path.fileName())
                        && nearness(other.getKey(), table) == nearness(best.getKey(), table));
  }

  /** Puts one glob in the place of three or more patterns that differ only in their folders. */
  private static List<String> shortened(List<String> patterns) {
    Map<List<String>, List<SourcePath>> alike = new LinkedHashMap<>();
    for (String pattern : patterns) {
      SourcePath path = new SourcePath(pattern);
      alike
          .computeIfAbsent(
              List.of(path.names().get(0), path.fileName()), absent -> new ArrayList<>())
          .add(path);
    }
    List<String> shortened = new ArrayList<>();
    for (List<SourcePath> paths : alike.values()) {
      SourcePath common = paths.get(0).parent();
      for (SourcePath path : paths) {
        while (!path.isUnder(common)) {
          common = common.parent();
        }
      }
      shortened.addAll(
          paths.size() < 3
              ? paths.stream().map(SourcePath::value).toList()
              : List.of(common.child("**").child(paths.get(0).fileName()).value()));
    }
    return shortened;
  }

  private Map<String, Coverage> patterns(Candidate table, Candidate.Subject subject) {
    Map<String, Coverage> patterns = new TreeMap<>();
    Set<SourcePath> folders =
        table.rows.stream().map(row -> row.file().parent()).collect(Collectors.toSet());
    String placeholder = "{" + subject.path() + "}";
    for (String value : subject.values()) {
      String written = value.replaceFirst("^(res://|\\./|/)", "");
      for (NameIndex.Hit<SourcePath> hit : stems.find(stem(value))) {
        String path = hit.place().value();
        int start =
            path.length()
                - hit.place().fileName().length()
                + hit.before().length()
                - written.lastIndexOf('/')
                - 1;
        String affix = hit.before() + hit.after();
        boolean isTelling = mentions(path, table) || GameFiles.isPicture(value);
        if (!path.startsWith(written, start)
            || !AFFIX.matcher(affix).matches()
            || (!hit.before().isEmpty() && !isTelling)) {
          continue;
        }
        SourcePath folder = hit.place().parent();
        // A record in a folder of its own finds its picture there.
        String before =
            folder.fileName().equals(value)
                ? (folders.contains(folder) ? "" : folder.parent().child(placeholder) + "/")
                    + hit.before()
                : path.substring(0, start);
        Coverage found =
            patterns.computeIfAbsent(
                before + placeholder + path.substring(start + written.length()),
                absent -> new Coverage());
        found.values.add(value);
        found.isExact = affix.isEmpty();
        found.isPortrait = PORTRAIT.matcher(affix).find();
        found.isTelling = isTelling;
      }
      for (NameIndex.Hit<TextFiles.Text> hit : keys.find(value)) {
        SourcePath folder = hit.place().family().first().parent();
        String path = hit.place().value();
        SourcePath base = pictures.contains(folder.resolve(path)) ? folder : SourcePath.ROOT;
        if (pictures.contains(base.resolve(path))) {
          Coverage found =
              patterns.computeIfAbsent(
                  base.child("{{ " + call(subject, hit) + " }}").value(), absent -> new Coverage());
          found.values.add(value);
          found.texts.add(hit.place());
          found.isExact = hit.after().isEmpty();
          found.isTelling = true;
        }
      }
    }
    return patterns;
  }
}
