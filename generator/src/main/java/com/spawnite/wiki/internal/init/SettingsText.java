package com.spawnite.wiki.internal.init;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.value.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the suggestions as a commented {@code wiki.yml}. */
final class SettingsText {
  private static final Pattern PLAIN = Pattern.compile("[A-Za-z_$][\\w$./*-]*( [\\w$./*-]+)*");
  private static final Set<String> RESERVED =
      Set.of("true", "false", "null", "yes", "no", "on", "off");

  private static final int WIDEST = 88;

  private static final String HEAD =
      """
      # The wiki's settings. Every key is optional.
      title: %s
      # logo: assets/logo.png
      # accent: "#7c5cff"
      # siteUrl: https://example.com/wiki/
      """;
  private static final String KINDS =
      """

      # Each kind makes entries of the records in a file, or in the files of a glob.
      #   fields   which values are an entry's name, title, description, image and body
      #   links    which values name other entries: by name, or by the property "by"
      #   columns  what the kind's comparison table shows
      """;
  private static final String EXAMPLE =
      """
      # No file of records was found. Any that you put in registries/ is a kind by itself.
      # kinds:
      #   monster:
      #     from: data/monsters.csv
      #     links:
      #       - { at: drop, kind: item, relation: drops }
      """;

  private final StringBuilder out = new StringBuilder();

  private SettingsText() {}

  static String of(
      String title,
      Map<String, @Nullable Object> ofPreset,
      @Nullable SourcePath manual,
      Map<String, SourcePath> versions,
      Suggestion suggestion) {
    List<Candidate> kinds = suggestion.kinds();
    SettingsText text = new SettingsText();
    text.out.append(HEAD.replace("%s", flow(title)));
    if (manual != null) {
      text.out.append("pages: " + flow(manual.equals(SourcePath.ROOT) ? "." : manual.value()));
      text.out.append("\npageEntries: false # so that a chapter called items/ stays a chapter\n");
      text.out.append(
          "oldAddresses: true # the addresses that the pages had before still lead to them\n");
      text.out.append(versions.isEmpty() ? "" : "versions:\n");
      versions.forEach(
          (name, folder) ->
              text.out.append(
                  "  " + Json.compact(name) + ": " + flow(Map.of("pages", folder.value())) + "\n"));
    }
    if (suggestion.isForPlayers()) {
      text.out.append("audience: players # or developers, to show files and code names too\n");
    }
    if (suggestion.isLibrary()) {
      text.out.append("api: true # the reference of the public Java types\n");
    }
    text.texts(suggestion.texts());
    if (suggestion.preset() != null) {
      text.out.append("\n# Ready-made kinds. What you write here is laid over them.\n");
      text.out.append("preset: " + flow(requireNonNull(suggestion.preset()).name()) + "\n");
      if (Values.list(ofPreset.get("languages")).size() > 1) {
        text.out.append(
            "# languages: "
                + flow(ofPreset.get("languages"))
                + " # builds the wiki in each of them\n");
      }
      if (ofPreset.containsKey("base")) {
        text.out.append(
            "# Names and pictures come from the game itself, whose maker's terms apply to publishing them.\nbase: "
                + flow(ofPreset.get("base"))
                + "\n");
      }
    } else {
      text.out
          .append(KINDS)
          .append(kinds.isEmpty() && suggestion.inJava().isEmpty() ? EXAMPLE : "kinds:\n");
    }
    kinds.forEach(text::kind);
    suggestion
        .inJava()
        .forEach(
            (name, settings) -> {
              text.out.append("  " + flow(name) + ":\n");
              settings.forEach(
                  (key, value) -> {
                    if (value instanceof Map<?, ?>) {
                      text.block(key, Values.object(value));
                    } else {
                      text.setting(key, value);
                    }
                  });
              // Without this, players would see every flag of the code.
              text.out.append(
                  settings.containsKey("properties")
                      ? ""
                      : "    properties: {} # name the values that players get\n");
            });
    text.relations(kinds);
    if (!suggestion.excluded().isEmpty()) {
      text.out.append("\n# These cannot be read. Remove a line, and a build says why.\nexclude:\n");
    }
    suggestion.excluded().forEach(file -> text.out.append("  - " + flow(file) + "\n"));
    List<String> notes = suggestion.passedOver().lines();
    text.out.append(notes.isEmpty() ? "" : "\n");
    // A line break in a file's name would end the comment.
    notes.forEach(line -> text.out.append("# " + line.replaceAll("\\R|\\p{Cc}", " ") + "\n"));
    return text.out.toString();
  }

  private void texts(TextFiles texts) {
    Map<String, Object> sources = texts.setting();
    if (sources.size() > 1) {
      out.append(
          "\n# languages: "
              + flow(List.copyOf(sources.keySet()))
              + " # builds the wiki in each of them");
    }
    if (!sources.isEmpty()) {
      out.append("\n# What text(key) reads.\ntexts:\n");
    }
    sources.forEach((tag, source) -> out.append("  " + flow(tag) + ": " + flow(source) + "\n"));
    out.append(texts.rules().isEmpty() ? "" : "textRules: # These take out the game's markup.\n");
    texts.rules().forEach(rule -> out.append("  - " + flow(rule) + "\n"));
  }

  private void kind(Candidate table) {
    out.append("  " + flow(table.kind) + ": # " + Words.count(table.rows.size(), "record") + "\n");
    String plural = Words.title(table.word);
    if (!plural.equals(Words.title(table.kind))
        && Words.singular(plural).equals(Words.title(table.kind))
        && !plural.equals(Words.plural(Words.title(table.kind)))) {
      setting("plural", plural);
    }
    setting("from", table.source());
    setting("records", table.records);
    String base = table.inheritedFrom();
    boolean hasAbstract = table.hasAbstractRecords();
    setting(
        "inherit",
        base != null && hasAbstract
            ? Plain.object("at", base, "except", List.of("abstract"))
            : base);
    setting("where", hasAbstract ? "{{ not abstract }}" : null);
    block("set", table.set);
    Map<String, @Nullable Object> fields = new LinkedHashMap<>(table.fields);
    // A field named description is read by default, so it needs no setting.
    fields.remove("description", "description");
    block("fields", fields);
    if (table.unsureImage != null) {
      out.append(
          "    # Another folder has pictures of the same names, so check this before you add it to fields:\n");
      out.append("    # image: " + flow(table.unsureImage) + "\n");
    }
    setting("omit", table.omit);
    setting("merge", table.merges);
    table.look.forEach(this::setting);
    if (table.parent != null) {
      String at = table.parent.isKeyed() ? "$file" : "$parent." + table.parent.nameColumn();
      setting("parent", Plain.object("at", at, "kind", table.parent.kind));
    }
    if (!table.links.isEmpty() || !table.unsureLinks.isEmpty()) {
      out.append("    links:\n");
    }
    table.links.forEach(link -> out.append("      - ").append(flow(link)).append('\n'));
    table.unsureLinks.forEach(
        (link, doubt) -> out.append("      # " + doubt + ":\n      # - " + flow(link) + "\n"));
  }

  /** Writes an object on one line if it is short, and else with a line for each key. */
  private void block(String key, Map<String, ?> values) {
    if (flow(values).length() <= WIDEST) {
      setting(key, values);
      return;
    }
    out.append("    " + key + ":\n");
    values.forEach(
        (name, value) -> {
          out.append("      " + flow(name) + ":");
          if (value instanceof List<?> list && flow(list).length() > WIDEST) {
            list.forEach(item -> out.append("\n        - " + flow(item)));
          } else {
            out.append(" " + flow(value));
          }
          out.append('\n');
        });
  }

  private void setting(String key, @Nullable Object value) {
    if (value != null && !value.equals(List.of()) && !value.equals(Map.of())) {
      out.append("    ").append(key).append(": ").append(flow(value)).append('\n');
    }
  }

  private void relations(List<Candidate> kinds) {
    Set<String> words = new TreeSet<>();
    kinds.forEach(
        table -> table.links.forEach(link -> words.add(String.valueOf(link.get("relation")))));
    if (!words.isEmpty()) {
      out.append("\n# How each relation reads from its other end.\nrelations:\n");
    }
    for (String word : words) {
      String reverse = RelationWords.reverse(word);
      out.append(
          reverse != null ? "  " + flow(word) + ": " + flow(reverse) : "  # " + flow(word) + ": …");
      out.append('\n');
    }
  }

  private static String flow(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .map(field -> flow(field.getKey()) + ": " + flow(field.getValue()))
          .collect(Collectors.joining(", ", "{ ", " }"));
    }
    if (value instanceof List<?> list) {
      return list.stream().map(SettingsText::flow).collect(Collectors.joining(", ", "[", "]"));
    }
    String text = String.valueOf(value);
    return value instanceof Boolean || value instanceof Number
        ? text
        : PLAIN.matcher(text).matches() && !RESERVED.contains(text.toLowerCase(Locale.ROOT))
            ? text
            : Json.compact(text);
  }
}
