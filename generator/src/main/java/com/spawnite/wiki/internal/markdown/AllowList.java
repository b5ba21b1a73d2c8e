package com.spawnite.wiki.internal.markdown;

import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jsoup.safety.Safelist;

/** The elements and attributes that a page's own HTML may have. */
public final class AllowList {
  private static final String TAGS =
      "abbr address article aside audio bdi bdo big center del details dfn figcaption figure footer"
          + " header hr ins kbd mark meter picture progress rp rt ruby s samp section source"
          + " summary time track tt var video wbr";
  private static final String ANYWHERE =
      "align aria-hidden aria-label class dir height id lang role title valign width";
  private static final String OF_VIDEO =
      "autoplay controls loop muted playsinline poster preload src";

  private static final Safelist ALLOWED =
      Safelist.relaxed()
          .addTags(TAGS.split(" "))
          .addAttributes(":all", ANYWHERE.split(" "))
          .addAttributes("a", "name")
          .addAttributes("audio", "controls", "loop", "muted", "preload", "src")
          .addAttributes("details", "name", "open")
          .addAttributes("img", "loading", "srcset")
          .addAttributes("li", "value")
          .addAttributes("meter", "high", "low", "max", "min", "optimum", "value")
          .addAttributes("ol", "reversed")
          .addAttributes("progress", "max", "value")
          .addAttributes("source", "media", "src", "srcset", "type")
          .addAttributes("table", "border", "cellpadding", "cellspacing")
          .addAttributes("time", "datetime")
          .addAttributes("track", "default", "kind", "label", "src", "srclang")
          .addAttributes("video", OF_VIDEO.split(" "))
          // Addresses are checked as those of Markdown's links are, and relative ones must pass.
          .removeProtocols("a", "href", "ftp", "http", "https", "mailto")
          .removeProtocols("img", "src", "http", "https")
          .removeAttributes("blockquote", "cite")
          .removeAttributes("q", "cite");

  private AllowList() {}

  public static boolean allows(String element) {
    return ALLOWED.isSafeTag(element);
  }

  public static boolean allows(String element, String attribute) {
    return ALLOWED.isSafeAttribute(element, new Element(element), new Attribute(attribute, ""));
  }
}
