package com.spawnite.wiki.internal.markdown;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.value.Truth;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the front matter values that the wiki uses, and reports those that are invalid. */
final class FrontMatterReader {

  private final FrontMatterBlock block;
  private final PageSource page;
  private final Lazy<FrontMatterRecovery> recovery;
  private final Map<String, @Nullable Object> values;

  private FrontMatterReader(FrontMatterBlock block, PageSource page) {
    this.block = block;
    this.page = page;
    this.recovery = new Lazy<>(() -> new FrontMatterRecovery(block));
    this.values = parse();
  }

  static FrontMatter read(@Nullable FrontMatterBlock block, PageSource page) {
    PageVisibility visibility = new PageVisibility(page);
    if (block == null) {
      visibility.readStray();
      return visibility.isDraft() ? FrontMatter.DRAFT : FrontMatter.NONE;
    }
    FrontMatterReader keys = new FrontMatterReader(block, page);
    keys.values.forEach(
        (key, value) ->
            visibility.read(key, value, () -> keys.recovery.get().offset(key, block.start())));
    Map<Boolean, List<String>> isAddress =
        keys.list(keys.either("aliases", "alias")).stream()
            .collect(Collectors.partitioningBy(alias -> alias.startsWith("/")));
    Map<String, String> forTools = new HashMap<>();
    Stream.of("id", "parent", "grand_parent")
        .forEach(key -> forTools.compute(key, (same, absent) -> Values.text(keys.value(key))));
    return new FrontMatter(
        keys.text("title"),
        keys.text("description"),
        visibility.isDraft(),
        requireNonNull(isAddress.get(false)),
        keys.tags(),
        keys.number(
            keys.either(
                "sidebar.order",
                keys.either(
                    "sidebar_position",
                    keys.value("nav_order") instanceof Number ? "nav_order" : "sidebar_position"))),
        keys.text(keys.either("sidebar.label", "sidebar_label")),
        keys.flag(keys.either("sidebar.hidden", "nav_exclude")),
        visibility.audience(),
        keys.text(keys.either("slug", "permalink")),
        Stream.concat(
                requireNonNull(isAddress.get(true)).stream(), keys.list("redirect_from").stream())
            .toList(),
        forTools);
  }

  private Map<String, @Nullable Object> parse() {
    Place start = page.place(block.start());
    try {
      Problems found = new Problems();
      Object parsed =
          DataFiles.frontMatter(block.text(), block.toml(), start.file(), start.line(), found);
      found.sorted().forEach(page.problems()::add);
      if (parsed == null || parsed instanceof Map) {
        return Values.object(parsed);
      }
      page.report(
          Code.INVALID_FRONT_MATTER,
          block.start(),
          "the front matter is not a set of keys and values",
          "write each line as key: value, with a space after the colon");
    } catch (ProblemException e) {
      String key = block.toml() ? null : recovery.get().unquoted();
      if (key != null) {
        askForQuotes(key);
      } else {
        Problem cause = e.problem();
        page.problems()
            .add(Code.INVALID_FRONT_MATTER.at(cause.place(), cause.message(), cause.hint()));
      }
    }
    return recovery.get().values();
  }

  private void askForQuotes(String key) {
    String typed = String.valueOf(recovery.get().values().get(key));
    String quoted = '"' + typed.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    String hint = "write " + key.substring(key.lastIndexOf('.') + 1) + ": " + quoted;
    report(key, "the value of " + key + " needs quotes to be valid YAML", hint);
  }

  /** Returns the key if the page has it, and otherwise the name that another tool uses for it. */
  private String either(String key, String otherwise) {
    return value(key) != null ? key : otherwise;
  }

  private @Nullable Object value(String key) {
    return Values.at(values, key);
  }

  private @Nullable String text(String key) {
    Object value = value(key);
    if (value != null && !Values.isScalar(value)) {
      // YAML reads "[WIP]" as a list.
      value = recovery.get().values().get(key);
      if (value instanceof String) {
        askForQuotes(key);
      } else {
        report(key, key + " is not text", "write it on one line, as " + key + ": some words");
      }
    }
    String text = Values.text(value);
    return text == null || text.isBlank() ? null : text.strip();
  }

  private boolean flag(String key) {
    String text = text(key);
    Boolean flag = text == null ? Boolean.FALSE : Truth.of(text);
    if (flag == null) {
      report(key, key + " is neither true nor false: " + text, "write true or false");
    }
    return Boolean.TRUE.equals(flag);
  }

  private @Nullable Double number(String key) {
    String text = text(key);
    if (text == null) {
      return null;
    }
    try {
      return new BigDecimal(text).doubleValue();
    } catch (NumberFormatException e) {
      report(key, key + " is not a number: " + text, "write a number, such as 2");
      return null;
    }
  }

  private List<String> list(String key) {
    Object value = value(key);
    if (value == null) {
      return List.of();
    }
    String line = Values.text(value);
    if (line != null && line.startsWith("[") && line.endsWith("]")) {
      line = line.substring(1, line.length() - 1).replace("\"", "");
    }
    Set<String> items = new LinkedHashSet<>();
    for (Object item : line != null ? Arrays.asList(line.split(",")) : Values.list(value)) {
      String text = Values.text(item);
      if (text != null && !text.isBlank()) {
        items.add(text.strip());
      }
    }
    if (value instanceof Map) {
      report(key, key + " is not a list", "write it as " + key + ": [one, two]");
    }
    return List.copyOf(items);
  }

  /** Returns the tags without a leading hash, which is optional in Obsidian. */
  private List<String> tags() {
    return list(either("tags", "tag")).stream()
        .map(tag -> tag.length() > 1 && tag.startsWith("#") ? tag.substring(1) : tag)
        .distinct()
        .toList();
  }

  private void report(String key, String message, String hint) {
    page.report(
        Code.INVALID_FRONT_MATTER, recovery.get().offset(key, block.start()), message, hint);
  }
}
