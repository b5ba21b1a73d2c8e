package com.spawnite.wiki.internal.markdown.scan;

import com.spawnite.wiki.internal.text.Words;
import java.util.Locale;
import java.util.Set;

/** Tells HTML from components, and both from text that only looks like a tag. */
public final class TagNames {
  /** The names that start an HTML block in CommonMark, whatever follows them. */
  private static final Set<String> BLOCKS =
      Words.set(
          "address article aside base basefont blockquote body caption center col colgroup dd"
              + " details dialog dir div dl dt fieldset figcaption figure footer form frame"
              + " frameset h1 h2 h3 h4 h5 h6 head header hr html iframe legend li link main menu"
              + " menuitem nav noframes ol optgroup option p param search section summary table"
              + " tbody td tfoot th thead title tr track ul");

  private static final Set<String> OTHERS =
      Words.set(
          "a abbr applet area audio b bdi bdo big br button canvas cite code data datalist del"
              + " dfn em embed font hgroup i img input ins kbd label map mark marquee math meta"
              + " meter noscript object output picture pre progress q rp rt ruby s samp script"
              + " select slot small source span strike strong style sub sup svg template textarea"
              + " time tt u var video wbr");

  private static final Set<String> VOID =
      Words.set("area base br col embed hr img input link meta param source track wbr");
  private static final Set<String> OPAQUE = Words.set("script style svg template textarea");
  private static final Set<String> BLOCK_COMPONENTS =
      Words.set(
          "Admonition Aside Card CardGrid Code FileTree Fragment LinkCard Steps TabItem Tabs");

  private TagNames() {}

  public static boolean startsHtmlBlock(String lowerName) {
    return BLOCKS.contains(lowerName);
  }

  /** Returns whether an element or component of this name cannot stand inside a paragraph. */
  public static boolean isBlock(String name) {
    return BLOCKS.contains(name) || name.equals("pre") || BLOCK_COMPONENTS.contains(name);
  }

  public static boolean isVoid(String lowerName) {
    return VOID.contains(lowerName);
  }

  /** Returns whether this names an HTML element. A name in mixed case, like Object, does not. */
  public static boolean isHtml(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return (BLOCKS.contains(lower) || OTHERS.contains(lower))
        && (name.equals(lower) || name.equals(name.toUpperCase(Locale.ROOT)));
  }

  public static boolean isComponent(Tag tag, PageSource page) {
    String name = tag.name();
    if (page.isMdx()) {
      return name.isEmpty() || Character.isUpperCase(name.charAt(0));
    }
    return Character.isUpperCase(Chars.at(name, 0))
        && page.hasExtensions()
        && !page.unsafeHtml()
        && !isHtml(name)
        && (BLOCK_COMPONENTS.contains(name) || name.equals("Badge") || page.givesAttributes(name));
  }

  /**
   * Returns whether a scanned tag is markup. The one in {@code List<Item>}, for example, is not.
   */
  public static boolean isMarkup(Tag tag, String text, PageSource page) {
    String name = tag.name();
    boolean hasValues = tag.attributes().stream().anyMatch(it -> it.form() != Tag.Form.BARE);
    boolean plain = !tag.closing() && !tag.selfClosing() && !hasValues;
    if (plain
        && page.hasExtensions()
        && Chars.isAlphanumeric(Chars.at(text, tag.start() - 1))
        && !name.equals(tag.lowerName())
        && (name.length() == 1 || !isHtml(name))) {
      return false;
    }
    if (isComponent(tag, page)) {
      return !plain || page.closes(name);
    }
    return page.unsafeHtml() || isHtml(name);
  }

  /** Returns the end of the tag; for a script or the like, the end of its closing tag. */
  public static int elementEnd(Tag tag, Lookahead ahead) {
    boolean opaque =
        !tag.closing()
            && !tag.selfClosing()
            && OPAQUE.contains(tag.lowerName())
            && isHtml(tag.name());
    int close = opaque ? ahead.find("</" + tag.lowerName(), tag.end()) : -1;
    return close < 0 ? tag.end() : Math.max(tag.end(), ahead.after(">", close));
  }
}
