package com.spawnite.wiki.internal.emit.html.frame;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.TextDecoder;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.view.page.PageInfo;
import com.spawnite.wiki.problem.Place;
import io.pebbletemplates.pebble.PebbleEngine;
import io.pebbletemplates.pebble.error.PebbleException;
import io.pebbletemplates.pebble.loader.MemoryLoader;
import io.pebbletemplates.pebble.template.PebbleTemplate;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A game's own Pebble files, each shown at a named place of every page. */
public final class Slots {
  /** Matches what comes before an address in an attribute or in a style. */
  private static final String ADDRESS_START = "(=\\s*|url\\()[\"']?";

  private static final String AFTER_ENTRY = "afterEntry";

  private static final int LONGEST_OUTPUT = 1 << 20;

  private final Wiki wiki;
  private final Map<String, Slot> slots = new TreeMap<>();

  /** Reads and compiles the files, and reports those that cannot be. */
  public Slots(Wiki wiki, Problems problems) {
    this.wiki = wiki;
    wiki.settings().theme().slots().forEach((name, path) -> compile(name, path, problems));
  }

  /** Fills each slot for each page, so that none can fail once writing has begun. */
  public void check(List<PageInfo> pages, Problems problems) {
    slots.entrySet().removeIf(slot -> fails(slot.getKey(), slot.getValue(), pages, problems));
  }

  /** Returns what a slot holds on one page; an empty string where the game does not fill it. */
  public String fill(String name, PageInfo page, String root) {
    Slot slot = slots.get(name);
    if (slot == null || (name.equals(AFTER_ENTRY) && !(page.node() instanceof EntryNode))) {
      return "";
    }
    Map<String, @Nullable Object> variables = new HashMap<>();
    variables.put("root", root);
    variables.put("site", Map.of("title", wiki.title(), "lang", wiki.language().tag()));
    variables.put("page", Map.of("title", page.title(), "url", page.url().url()));
    variables.put("entry", page.node() instanceof EntryNode entry ? describe(entry) : null);
    // Pages are under each language's root, but the game's files are only under the site's.
    String html = Templates.evaluate(slot.template, variables);
    return wiki.languages().isAtRoot()
        ? html
        : html.replaceAll(
            ADDRESS_START + Pattern.quote(root) + "(?=" + SiteLayout.ASSETS + "/)",
            "$0" + wiki.languages().up());
  }

  private static Map<String, Object> describe(EntryNode entry) {
    return new TreeMap<>(
        Map.of(
            "kind", entry.kind().name(),
            "name", entry.name(),
            "title", entry.title(),
            "description", Objects.requireNonNullElse(entry.description(), ""),
            "properties", requireNonNull(withDecimals(entry.properties()))));
  }

  /** Pebble computes with the whole part of any number whose class it does not know. */
  public static @Nullable Object withDecimals(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      Map<Object, @Nullable Object> copy = new LinkedHashMap<>();
      map.forEach((key, item) -> copy.put(key, withDecimals(item)));
      return copy;
    }
    if (value instanceof List<?> items) {
      return items.stream().map(Slots::withDecimals).toList();
    }
    return value instanceof Numeral number ? number.decimal() : value;
  }

  private void compile(String name, SourcePath path, Problems problems) {
    FileTree files = wiki.primary().files();
    String label = files.label(path);
    // A loader that holds this one text, so that a slot can include no file of the machine.
    MemoryLoader loader = new MemoryLoader();
    try {
      loader.addTemplate(label, TextDecoder.decode(files.read(path)));
      PebbleEngine engine =
          Templates.strictEngine().loader(loader).maxRenderedSize(LONGEST_OUTPUT).build();
      slots.put(name, new Slot(label, engine.getTemplate(label)));
    } catch (ProblemException e) {
      problems.add(e.problem());
    } catch (PebbleException e) {
      report(problems, label, "the slot " + name + " is no valid template", e);
    }
  }

  private boolean fails(String name, Slot slot, List<PageInfo> pages, Problems problems) {
    for (PageInfo page : pages) {
      try {
        fill(name, page, page.url().toRoot());
      } catch (RuntimeException | StackOverflowError e) {
        report(problems, slot.file, "the slot " + name + " fails on " + page.url(), e);
        return true;
      }
    }
    return false;
  }

  private static void report(Problems problems, String file, String what, Throwable cause) {
    int line = 0;
    String why =
        cause instanceof StackOverflowError ? "it calls itself without end" : cause.getMessage();
    if (cause instanceof PebbleException pebble) {
      line = Objects.requireNonNullElse(pebble.getLineNumber(), 0);
      why = pebble.getPebbleMessage();
    }
    problems.add(
        Code.INVALID_THEME,
        new Place(file, line, 0),
        what + ": " + why,
        "a slot reads root, site.title, page.title, page.url and entry, which is null on other"
            + " pages; give what may be missing a default: entry.properties.price | default(0)");
  }

  private record Slot(String file, PebbleTemplate template) {}
}
