package com.spawnite.wiki.internal.emit.html.frame;

import com.spawnite.wiki.internal.text.Html;
import com.spawnite.wiki.internal.text.Resources;
import com.spawnite.wiki.internal.text.Words;
import io.pebbletemplates.pebble.PebbleEngine;
import io.pebbletemplates.pebble.loader.ClasspathLoader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Renders our Pebble templates, which escape all that they print unless it is marked raw. They get
 * their words from the functions {@code t(key, values…)} and {@code count(key, number)}.
 */
public final class Templates {
  /** Parsed templates hold nothing of a wiki, so every language and build shares them. */
  private static final PebbleEngine ENGINE =
      new PebbleEngine.Builder()
          .autoEscaping(true)
          .strictVariables(true)
          .defaultLocale(Locale.ROOT)
          .loader(new UnindentingLoader())
          .extension(new MessageFunctions())
          .addEscapingStrategy("html", Templates::escape)
          // Only our own templates run here, and they read our records.
          .methodAccessValidator((object, method) -> true)
          .build();

  private Templates() {}

  /** Parses the templates that nearly every site needs. */
  public static void prepare() {
    Words.list(
            "layout partials/head partials/bar partials/sidebar partials/nav-list partials/table")
        .forEach(ENGINE::getTemplate);
  }

  /**
   * Renders a template by its name, such as {@code partials/table}. The variables hold the wiki.
   */
  public static String render(String name, Map<String, Object> variables) {
    StringWriter out = new StringWriter(16_384);
    try {
      ENGINE.getTemplate(name).evaluate(out, Collections.unmodifiableMap(variables));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString();
  }

  /** A page of plain ASCII is much quicker to encode, so our own words keep to it. */
  private static String escape(String text) {
    return Html.escape(text).replace("’", "&rsquo;");
  }

  /** Keeps the templates' indentation out of every page. Every name is from the templates' root. */
  private static final class UnindentingLoader extends ClasspathLoader {
    @Override
    public @Nullable String resolveRelativePath(String name, String from) {
      return null;
    }

    @Override
    public Reader getReader(String name) {
      String text = Resources.text("templates/" + name + ".peb");
      return new StringReader(text.replaceAll("(?m)^ +", ""));
    }
  }
}
