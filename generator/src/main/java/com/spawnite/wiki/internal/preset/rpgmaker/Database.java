package com.spawnite.wiki.internal.preset.rpgmaker;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.source.Import;
import com.spawnite.wiki.internal.value.Firsts;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.value.Values;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The editor's database, whose numbered types, traits and effects are put into the game's own
 * words.
 */
final class Database extends Import {
  private static final Pattern CONTROL =
      Pattern.compile("\\\\(?:[A-Za-z]++\\[[^]]*+]|[{}$.|!<>^])|<(?:br|WordWrap)>");

  private final DataFolder game;
  private final SourcePath root;
  private final DataNode codes;
  private final DataNode system;

  Database(DataFolder game, SourcePath root, DataNode codes) {
    this.game = game;
    this.root = root;
    this.codes = codes;
    this.system = file("System");
  }

  private DataNode file(String name) {
    SourcePath file = root.child("data/" + name + ".json");
    return game.source().files().isFile(file)
        ? game.read(file).reportingTo(new Problems())
        : DataNode.quiet(null);
  }

  /** Returns a name from a list of the system's, of ours, or of another file's records. */
  private String name(String list, @Nullable Object index) {
    Object name =
        Firsts.of(
            Arrays.asList(
                Values.at(system.value(), list),
                Values.at(system.value(), "terms." + list),
                codes.get(list).value(),
                list.matches("[A-Z].*") ? file(list).value() : null),
            names -> Values.at(names, String.valueOf(index)));
    return CONTROL
        .matcher(Objects.toString(name instanceof Map<?, ?> record ? record.get("name") : name, ""))
        .replaceAll("")
        .strip();
  }

  @Override
  public Map<String, @Nullable Object> settings() {
    Map<String, Object> stats = new LinkedHashMap<>();
    for (int i = 0; i < codes.get("params").items().size(); i++) {
      stats.put("params" + i, Map.of("label", name("params", i), "better", "higher"));
    }
    Map<String, @Nullable Object> price =
        Plain.object("price", Plain.object("unit", system.get("currencyUnit").text()));
    Map<String, @Nullable Object> kinds = new LinkedHashMap<>();
    kinds.put("item", Map.of("properties", price));
    Stream.of("weapon", "armor")
        .forEach(
            kind ->
                kinds.put(
                    kind,
                    Map.of(
                        "properties",
                        Plain.adding(new LinkedHashMap<>(stats), "price", price.get("price")))));
    Stream.of("enemy", "class").forEach(kind -> kinds.put(kind, Map.of("properties", stats)));
    return Plain.object("title", system.get("gameTitle").text(), "kinds", kinds);
  }

  /** A slot with no name is an empty one, and one of dashes is a heading in the editor. */
  @Override
  public List<Found> records(String name, Wording wording) {
    List<Found> found = new ArrayList<>();
    for (DataNode record : file(name).items()) {
      String title = name(name, record.key());
      if (record.isObject() && !title.matches("[-=*_~<\\[─━]{2,}.*|\\P{L}*")) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>(record.object());
        Object icon = values.get("iconIndex");
        List<String> pictures =
            new ArrayList<>(
                icon == null || icon.toString().equals("0")
                    ? List.of()
                    : List.of("system/IconSet.png#cell=32,32," + icon));
        pictures.addAll(
            record.get("faceName").text() == null
                ? List.of()
                : List.of(
                    "faces/"
                        + values.get("faceName")
                        + ".png#cell=144,144,"
                        + values.get("faceIndex")));
        Stream.of("enemies/", "sv_enemies/")
            .filter(folder -> name.equals("Enemies"))
            .forEach(folder -> pictures.add(folder + values.get("battlerName") + ".png"));
        Plain.adding(
            values,
            "name",
            title,
            "description",
            CONTROL
                .matcher(
                    Objects.toString(values.getOrDefault("description", values.get("profile")), ""))
                .replaceAll(" ")
                .replaceAll("\\s+", " "),
            "pictures",
            pictures.stream().map(path -> root.child("img/" + path).value()).toList(),
            "traitWords",
            words(record.get("traits"), "traits"),
            "effectWords",
            words(record.get("effects"), "effects"));
        codes
            .get("named")
            .textsByKey()
            .forEach(
                (path, list) ->
                    Plain.adding(
                        values,
                        path.replace('.', '_') + "Name",
                        name(list, Values.at(record.value(), path)).isEmpty()
                            ? null
                            : name(list, Values.at(record.value(), path))));
        // A class has each parameter for each level, and that of the first is shown.
        record
            .get("params")
            .items()
            .forEach(
                param ->
                    Plain.adding(
                        values,
                        "params" + param.key(),
                        param.isList()
                            ? Values.at(param.value(), "1")
                            : "0".equals(param.text()) && !name.equals("Enemies")
                                ? null
                                : param.value()));
        found.add(new Found(record.with(values), root.child("data/" + name + ".json")));
      }
    }
    return found;
  }

  /**
   * Puts each trait or effect into a sentence of {@code codes.yml}. Those that have none are links,
   * or events.
   */
  private List<String> words(DataNode list, String table) {
    List<String> sentences = new ArrayList<>();
    for (DataNode item : list.items()) {
      String pattern =
          Objects.toString(
              codes.get(table).get(String.valueOf(item.get("code").value())).value(), "");

      String sentence =
          Pattern.compile("\\{([+%]*)(\\w+)}")
              .matcher(pattern)
              .replaceAll(
                  part -> {
                    if (!(item.get(part.group(2)).value() instanceof Numeral number)) {
                      return Matcher.quoteReplacement(
                          name(part.group(2), item.get("dataId").value()));
                    }
                    BigDecimal value =
                        number
                            .decimal()
                            .movePointRight(part.group(1).contains("%") ? 2 : 0)
                            .round(MathContext.DECIMAL32)
                            .stripTrailingZeros();
                    return part.group(1).contains("+") && value.signum() == 0
                        ? ""
                        : (part.group(1).contains("+") && value.signum() > 0 ? "+" : "")
                            + value.toPlainString()
                            + (part.group(1).contains("%") ? "%" : "");
                  })
              .replaceAll(" +", " ")
              .strip();
      if (!sentence.isEmpty() && !sentence.endsWith(":")) {
        sentences.add(sentence);
      }
    }
    return sentences;
  }
}
