package com.spawnite.wiki.internal.markdown.doc;

import com.spawnite.wiki.internal.java.Doc;
import com.spawnite.wiki.internal.markdown.AllowList;
import com.spawnite.wiki.internal.markdown.FragmentBuilder;
import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.markdown.SafeAddresses;
import com.spawnite.wiki.internal.markdown.scan.TagNames;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.MarkdownText;
import com.spawnite.wiki.problem.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;
import org.jspecify.annotations.Nullable;

/**
 * Writes comments and signatures as safe HTML and as Markdown, with a hole for each link within the
 * site.
 */
final class DocWriter implements NodeVisitor {
  private static final Pattern TAG = Pattern.compile("<(/?)([a-zA-Z][^\\s/<>]*+)");
  private static final Pattern HARMLESS = Pattern.compile("font|strike|acronym|nobr|main|nav");
  private static final Pattern ELSEWHERE = Pattern.compile("(?s)([a-zA-Z][\\w+.-]*+:|//).*");
  private static final Pattern SPACES = Pattern.compile("\\s+");

  final FragmentBuilder html = new FragmentBuilder();
  final FragmentBuilder markdown = new FragmentBuilder();
  final List<Hole> holes = new ArrayList<>();
  final Set<String> anchors = new LinkedHashSet<>();

  private final SourcePath file;
  private final Place place;
  private final Deque<Long> openLinks = new ArrayDeque<>();
  private int inCode;

  /** Starts a page, whose relative links start from its file in the site. */
  DocWriter(SourcePath file, Place place) {
    this.file = file;
    this.place = place;
  }

  /** Writes an id, unless the page has it already. */
  void id(String anchor) {
    if (!anchor.isBlank() && anchors.add(anchor)) {
      html.attribute("id", anchor);
    }
  }

  void anchor(String anchor) {
    if (!anchors.contains(anchor)) {
      html.raw("<span");
      id(anchor);
      html.raw("></span>");
    }
  }

  /** Writes a signature as HTML. The name that it declares links to the anchor, if there is one. */
  void signature(String signature, @Nullable String anchor) {
    int end = 0;
    for (Matcher link = Doc.LINK.matcher(signature); link.find(); end = link.end()) {
      html.text(signature.substring(end, link.start()));
      if (!link.group(1).isEmpty()) {
        link(link.group(1), link.group(2));
      } else if (anchor == null) {
        html.raw("<b>").text(link.group(2)).raw("</b>");
      } else {
        html.raw("<a class=\"own\"")
            .attribute("href", "#" + Percent.encodeAnchor(anchor))
            .raw(">")
            .text(link.group(2))
            .raw("</a>");
      }
    }
    html.text(signature.substring(end));
  }

  void link(String address, String label) {
    long start = html.mark();
    html.text(label);
    linkSince(start, address);
  }

  /** Makes a link of what was written since a mark, and returns its hole if it has one. */
  private Hole.@Nullable Link linkSince(long start, String address) {
    if (!SafeAddresses.isSafeLink(address)) {
      return null;
    }
    Hole.Link link =
        new Hole.Link(holes.size(), place, destination(address), "", "", html.cut(start));
    holes.add(link);
    html.hole(link);
    return link;
  }

  /**
   * Returns an address elsewhere as it is, and any other from the site's root, with a slash first.
   */
  private String destination(String address) {
    if (address.startsWith("/") && !address.startsWith("//") && !address.contains("..")) {
      return "/" + Doc.KIND + address;
    }
    if (ELSEWHERE.matcher(address).matches()) {
      return address;
    }
    String path = address.replaceFirst("[?#].*", "");
    SourcePath target =
        path.isEmpty()
            ? file
            : (path.startsWith("/") ? new SourcePath(Doc.KIND) : file.parent())
                .resolve(Percent.decode(path));
    return "/"
        + target
        + (address.contains("#")
            ? "#" + Percent.decode(address.substring(address.indexOf('#') + 1))
            : "");
  }

  /**
   * Writes a comment. A tag that a page may not have is shown as text, since most are a type's
   * arguments.
   */
  void comment(String text) {
    if (text.indexOf('<') < 0 && text.indexOf('&') < 0) {
      text(text);
      return;
    }
    String safe =
        TAG.matcher(text)
            .replaceAll(
                tag -> {
                  String name = tag.group(2);
                  String lower = name.toLowerCase(Locale.ROOT);
                  boolean isTypeName =
                      name.length() > 2
                          && Character.isUpperCase(name.charAt(0))
                          && Character.isLowerCase(name.charAt(1))
                          && !text.contains("</" + name);
                  return (AllowList.allows(lower) && !isTypeName)
                          || HARMLESS.matcher(name).matches()
                      ? "$0"
                      : "&lt;$1$2";
                });
    Jsoup.parseBodyFragment(safe).body().childNodes().forEach(node -> node.traverse(this));
  }

  /** Writes a comment that starts with a paragraph. */
  void paragraphs(String text) {
    if (text.indexOf('<') < 0 && text.indexOf('&') < 0 && !text.isEmpty()) {
      html.raw("<p>");
      markdown.raw("\n\n");
      text(text);
      html.raw("</p>");
    } else if (!text.isEmpty()) {
      comment("<p>" + text);
    }
  }

  private void text(String text) {
    String words = text.indexOf('\n') < 0 ? text : SPACES.matcher(text).replaceAll(" ");
    html.text(words);
    if (inCode == 0) {
      markdown.raw(MarkdownText.escapeRun(words, new StringBuilder()).toString());
    }
  }

  @Override
  public void head(Node node, int depth) {
    if (node instanceof TextNode text) {
      if (inCode > 0
          && text.parentElement() != null
          && text.parentElement().closest("pre") != null) {
        html.text(text.getWholeText());
      } else {
        text(text.getWholeText());
      }
    } else if (node instanceof Element element && isShown(element)) {
      open(element);
    }
  }

  private static boolean isShown(Element element) {
    return AllowList.allows(element.normalName())
        && !(element.nameIs("p") && element.childrenSize() == 0 && !element.hasText());
  }

  private void open(Element element) {
    String name = element.normalName();
    if (name.equals("a")) {
      Stream.of("id", "name").filter(element::hasAttr).forEach(key -> anchor(element.attr(key)));
      openLinks.push(html.mark());
      markdown.raw(inCode == 0 && element.hasAttr("href") ? "[" : "");
      return;
    }
    if (name.equals("pre")) {
      String code = element.wholeText().replaceFirst("^\\s*\\n", "").stripTrailing().stripIndent();
      String language =
          element.select("code[class^=language-]").attr("class").replaceAll("[^\\w-]", "");
      language =
          language.isEmpty() && code.matches("(?s).*[;{]\\s*(\\n.*)?") ? "language-java" : language;
      markdown.raw(
          inCode > 0
              ? ""
              : "\n\n" + MarkdownText.fence(language.replace("language-", ""), code) + "\n\n");
      html.raw("<figure class=\"code\"><pre><code");
      if (element.selectFirst("a, img") == null) {
        html.attribute("class", language);
        element.text(code);
      }
      html.raw(">");
      inCode++;
      return;
    }
    if (inCode == 0) {
      markdown.raw(
          switch (name) {
            case "code", "tt" -> element.hasText() ? MarkdownText.code(element.text()) : "";
            case "li", "tr" -> "\n- ";
            case "td", "th" -> " ";
            default -> element.isBlock() || name.equals("br") ? "\n\n" : "";
          });
    }
    inCode += name.equals("code") || name.equals("tt") ? 1 : 0;
    html.raw("<").raw(nameOf(element));
    for (Attribute attribute : element.attributes()) {
      String key = attribute.getKey();
      if (key.equals("id")) {
        id(attribute.getValue());
      } else if (key.equals("src") || key.equals("poster")) {
        medium(key, attribute.getValue().strip());
      } else if (!key.equals("srcset") && !key.equals("class") && AllowList.allows(name, key)) {
        html.attribute(key, attribute.getValue());
      }
    }
    html.raw(name.equals("img") && !element.hasAttr("alt") ? " alt=\"\">" : ">");
  }

  private void medium(String key, String address) {
    if (SafeAddresses.isSafeMedium(address)) {
      Hole medium = new Hole.Media(holes.size(), place, destination(address));
      holes.add(medium);
      html.raw(" " + key + "=\"").hole(medium);
      html.raw("\"");
    }
  }

  /** A comment's headings stand below the page's own. */
  private static String nameOf(Element element) {
    return switch (element.normalName()) {
      case "h1", "h2", "h3" -> "h4";
      case "tt" -> "code";
      default -> element.normalName();
    };
  }

  @Override
  public void tail(Node node, int depth) {
    if (!(node instanceof Element element) || !isShown(element)) {
      return;
    }
    String name = nameOf(element);
    inCode -= name.equals("code") || name.equals("pre") ? 1 : 0;
    if (name.equals("a")) {
      long start = openLinks.pop();
      Hole link = element.hasAttr("href") ? linkSince(start, element.attr("href").strip()) : null;
      if (inCode == 0 && element.hasAttr("href")) {
        markdown.raw("](");
        Stream.ofNullable(link).forEach(markdown::hole);
        markdown.raw(")");
      }
    } else if (!TagNames.isVoid(name)) {
      html.raw(
          name.equals("pre")
              ? "</code></pre></figure>\n"
              : "</" + name + (inCode == 0 && TagNames.isBlock(name) ? ">\n" : ">"));
      markdown.raw(inCode == 0 && name.matches("[uod]l|table|h\\d") ? "\n\n" : "");
    }
  }
}
