package com.spawnite.wiki.internal.preset.minecraft;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.graph.nav.Prose;
import com.spawnite.wiki.internal.path.Media;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.text.LanguageTags;
import com.spawnite.wiki.internal.text.MarkdownText;
import com.spawnite.wiki.internal.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A GuideME guide, whose Markdown has tags for items, recipes and scenes. */
final class GuideMe {
  private static final Pattern FRONT = Pattern.compile("(?s)\\A---\\s*?\\n(.*?)\\n---\\s*?\\n");
  private static final String SCENE_END = "</GameScene>";
  private static final Pattern ANNOTATION =
      Pattern.compile("(?s)<(\\w+Annotation)\\b[^>]*(?<!/)>(.*?)</\\1>");
  private static final Pattern TAG = Pattern.compile("(?m)(^[ \\t]*)?</?([A-Z]\\w+)\\b([^<>]*)>");

  private final Guides guides;
  private final String namespace;
  private final Map<SourcePath, Page> pages = new TreeMap<>();

  private record Page(SourcePath file, DataNode front, String body) {
    String title() {
      String heading =
          Pattern.compile("(?m)^# +(.+)")
              .matcher(body)
              .results()
              .map(found -> found.group(1))
              .findFirst()
              .orElse(Words.title(file.stem()));
      return Objects.requireNonNullElse(front.get("navigation").get("title").text(), heading);
    }
  }

  private GuideMe(Guides guides, String namespace) {
    this.guides = guides;
    this.namespace = namespace;
  }

  /** A guide lies in a pack, or in {@code guidebook}, from where the mod's build copies it. */
  static void addAll(Guides guides, String namespace) {
    Map<SourcePath, SourcePath> files = new TreeMap<>();
    SourcePath loose = new SourcePath("guidebook");
    guides
        .packs
        .game
        .matching(loose.child("**"), any -> true)
        .forEach(file -> files.put(file.within(loose), file));
    guides
        .packs
        .own("assets", "")
        .forEach(
            (id, file) -> {
              String inside =
                  Packs.pathOf(id).replaceFirst("^(guides/[^/]+/[^/]+|\\w*guide\\w*)/", "");
              if (!inside.equals(Packs.pathOf(id))) {
                files.put(new SourcePath(inside), file);
              }
            });
    if (files.keySet().stream().anyMatch(SourcePath::isMarkdown)) {
      new GuideMe(guides, namespace).add(files);
    }
  }

  private void add(Map<SourcePath, SourcePath> files) {
    files.forEach(
        (path, file) -> {
          if (Media.isPicture(path)) {
            guides.addPicture(path, file);
          } else if (path.isMarkdown()) {
            guides.replace(file);
            Stream.ofNullable(guides.packs.game.problems().attempt(() -> read(file)))
                .forEach(page -> pages.put(path, page));
          }
        });
    List<String> tags =
        pages.keySet().stream()
            .map(path -> path.names().get(0))
            .filter(name -> name.matches("_[a-z]{2,3}_[a-z]+"))
            .map(name -> name.substring(1))
            .distinct()
            .toList();
    for (String language : guides.languages()) {
      Map<String, String> texts = guides.packs.texts(language);
      SourcePath own = new SourcePath("_" + LanguageTags.best(tags, language));
      pages.forEach(
          (path, original) -> {
            Page page = pages.getOrDefault(own.child(path.value()), original);
            boolean isWanted = !page.equals(original) || language.equals(guides.languages().get(0));
            if (isWanted && !tags.contains(path.names().get(0).substring(1))) {
              String body = markdown(page.body, path, language, texts);
              guides.add(
                  language,
                  path,
                  page.file,
                  page.title(),
                  original.front.get("navigation").get("position").value(),
                  body);
              original
                  .front
                  .get("item_ids")
                  .texts()
                  .forEach(
                      item ->
                          guides.describe(language, id(item), opening(body), page.title(), path));
            }
          });
    }
  }

  private Page read(SourcePath file) {
    FileTree tree = guides.packs.game.source().files();
    String text = DataFiles.text(tree, file, guides.packs.game.limits()).replace("\r\n", "\n");
    Matcher front = FRONT.matcher(text);
    Object values =
        front.find()
            ? new Problems()
                .attempt(
                    () ->
                        DataFiles.frontMatter(
                            front.group(1), false, tree.label(file), 2, new Problems()))
            : null;
    return new Page(file, DataNode.quiet(values), FRONT.matcher(text).replaceFirst(""));
  }

  /**
   * Returns the first paragraphs of prose, without links, which lead elsewhere from an item's page.
   */
  private static String opening(String body) {
    return Stream.of(body.split("\\n\\s*\\n"))
        .map(String::strip)
        .filter(
            part ->
                part.matches("(?s)[^#*:!|<-].* .*|.{20,}[^\\x00-\\x7f].*")
                    && !part.endsWith(":")
                    && !part.startsWith("#"))
        .limit(2)
        .map(part -> part.replaceAll("!?(?<!:entry)\\[([^]]*)]\\([^)]*\\)", "$1"))
        .collect(Collectors.joining("\n\n"));
  }

  private String id(String written) {
    return written.contains(":") ? written : namespace + ":" + written;
  }

  private String markdown(
      String body, SourcePath path, String language, Map<String, String> texts) {
    return Prose.replace(
        withoutScenes(body, guides.onlyInGame(language)),
        TAG,
        tag -> {
          String id = id(attribute(tag, "id"));
          String indent =
              Objects.toString(tag.group(1), "").length() > 3
                  ? ""
                  : Objects.toString(tag.group(1), "");
          return switch (tag.group(2)) {
            case "ItemLink", "ItemIcon", "ItemImage", "BlockImage" ->
                tag.group().contains("</") ? "" : indent + guides.item(id, texts);
            case "RecipeFor", "RecipesFor" -> guides.cardsFor(id);
            case "Recipe" -> guides.cards(Stream.of(id));
            case "CategoryIndex" ->
                list(
                    page ->
                        page.front.get("categories").texts().contains(attribute(tag, "category")));
            case "SubPages" ->
                list(
                    page -> path.value().equals(page.front.get("navigation").get("parent").text()));
            case "FloatingImage" -> "![](<" + attribute(tag, "src") + ">)";
            case "KeyBind" ->
                "<kbd>"
                    + MarkdownText.escape(
                        texts.getOrDefault(attribute(tag, "id"), attribute(tag, "id")))
                    + "</kbd>";
            case "Row", "Column", "ItemGrid" -> "\n";
            case "Color" -> indent;
            default -> tag.group();
          };
        });
  }

  /**
   * A scene leaves a note and its annotations. These may hold scenes, so the last is taken first.
   */
  private static String withoutScenes(String body, String note) {
    StringBuilder text = new StringBuilder(body);
    for (int start = text.length(); (start = text.lastIndexOf("<GameScene", start - 1)) >= 0; ) {
      int end = text.indexOf(SCENE_END, start);
      if (end >= 0) {
        String said =
            ANNOTATION
                .matcher(text.substring(start, end).replace(note, " "))
                .results()
                .map(found -> "- " + found.group(2).strip().replaceAll("\\s+", " ") + "\n")
                .distinct()
                .collect(Collectors.joining());
        text.replace(start, end + SCENE_END.length(), note + said + "\n");
      }
    }
    return text.toString();
  }

  private String list(Predicate<Page> isListed) {
    return pages.entrySet().stream()
        .filter(page -> isListed.test(page.getValue()) && !page.getKey().value().startsWith("_"))
        .map(
            page ->
                "- "
                    + guides.link(MarkdownText.escape(page.getValue().title()), page.getKey())
                    + "\n")
        .collect(Collectors.joining("", "\n", "\n"));
  }

  private static String attribute(MatchResult tag, String name) {
    return Pattern.compile("\\b" + name + "=[\"']([^\"']*)")
        .matcher(tag.group(3))
        .results()
        .map(found -> found.group(1))
        .findFirst()
        .orElse("");
  }
}
