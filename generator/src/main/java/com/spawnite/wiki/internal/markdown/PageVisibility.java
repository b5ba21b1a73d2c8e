package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.value.Truth;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads who may see a page. A page whose front matter may mean to hide it is hidden, and reported
 * as an error.
 */
final class PageVisibility {
  /** The value of each flag that withholds a page, here or in Jekyll, Obsidian or Docusaurus. */
  private static final Map<String, Boolean> FLAGS =
      Map.of("draft", true, "unlisted", true, "published", false, "publish", false);

  private static final List<String> AUDIENCES = List.of("players", "developers");
  private static final Nearest KEYS =
      new Nearest(List.of("draft", "unlisted", "published", "publish", "audience"));
  private static final Pattern STRAY =
      Pattern.compile(
          "(?im)^[\\s{,]*+[\"']?(?:(?:draft|unlisted)[\"']? *+[:=] *+[\"']?(?:true|yes)|publish(?:ed)?[\"']? *+[:=] *+[\"']?(?:false|no)|audience[\"']? *+[:=] *+[\"']?developers?)[\"']?[ ,}]*+$");

  private final PageSource page;
  private boolean isDraft;
  private @Nullable String audience;

  PageVisibility(PageSource page) {
    this.page = page;
  }

  boolean isDraft() {
    return isDraft;
  }

  @Nullable String audience() {
    return audience;
  }

  /** Takes one key of the front matter, which stands at this offset. */
  void read(String written, @Nullable Object value, IntSupplier at) {
    String key = written.toLowerCase(Locale.ROOT);
    String word = value == null ? "" : value.toString().strip().toLowerCase(Locale.ROOT);
    Boolean flag = Truth.of(word);
    if (key.equals("audience")) {
      if (AUDIENCES.contains(word)) {
        audience = "developers".equals(audience) ? audience : word;
      } else if (!word.isEmpty()) {
        String message = "audience is neither players nor developers: " + value;
        unclear(at.getAsInt(), message, "write players or developers");
      }
    } else if (FLAGS.containsKey(key)) {
      isDraft |= FLAGS.get(key).equals(flag);
      boolean isDate = key.startsWith("publish") && word.matches(".*\\d{4}.*");
      if (flag == null && !word.isEmpty() && !isDate) {
        unclear(
            at.getAsInt(), written + " is neither true nor false: " + value, "write true or false");
      }
    } else if (flag != null || word.matches("dev.*|player.*")) {
      // A game's page may well say craft: true, or drift: true.
      String meant = KEYS.slipFor(key);
      if (meant != null && meant.charAt(0) == key.charAt(0) && !key.equals("drift")) {
        String hint = "did you mean " + meant + "? Otherwise give it another name";
        unclear(at.getAsInt(), "\"" + written + "\" hides nothing", hint);
      }
    }
  }

  /** Looks for such a key in the first lines of a page that has no front matter. */
  void readStray() {
    String text = page.text();
    int end = Math.min(text.length(), 1000);
    String top = text.substring(0, end).split("```|~~~|\\n {4}", 2)[0];
    Matcher stray = STRAY.matcher(top);
    if (top.indexOf(':') + top.indexOf('=') > -2 && stray.find()) {
      unclear(
          stray.end(),
          "this line hides nothing, since it is not in the front matter",
          "put it between two lines of --- at the very top of the page");
    }
  }

  private void unclear(int at, String message, String hint) {
    isDraft = true;
    page.report(Code.UNCLEAR_HIDING, at, message, hint);
  }
}
