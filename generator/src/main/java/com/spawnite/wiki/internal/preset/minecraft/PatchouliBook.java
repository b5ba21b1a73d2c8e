package com.spawnite.wiki.internal.preset.minecraft;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.LanguageTags;
import com.spawnite.wiki.internal.text.MarkdownText;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One Patchouli book in one language, as pages: a folder for each category, and a page for each
 * entry.
 */
final class PatchouliBook {
  private static final Pattern COMMAND = Pattern.compile("\\$\\(([^)]*)\\)");

  private final Guides guides;
  private final String language;
  private final Map<String, String> texts;
  private final DataNode book;
  private final String namespace;
  private final SourcePath folder;
  private final Map<String, SourcePath> files = new TreeMap<>();

  /** The page of each entry and each category, by its id without the namespace. */
  private final Map<String, SourcePath> pages = new HashMap<>();

  private PatchouliBook(
      Guides guides, String id, DataNode book, String language, Map<String, String> texts) {
    this.guides = guides;
    this.language = language;
    this.texts = texts;
    this.book = book;
    this.namespace = id.substring(0, id.indexOf(':') + 1);
    this.folder = new SourcePath(Packs.pathOf(id));
    Map<String, SourcePath> all =
        new TreeMap<>(guides.packs.own("data/patchouli_books/" + folder, ".json"));
    all.putAll(guides.packs.own("assets/patchouli_books/" + folder, ".json"));
    List<String> tags =
        all.keySet().stream().map(key -> key.replaceAll("^[^:]*:|/.*", "")).distinct().toList();
    for (String tag : Arrays.asList("en_us", LanguageTags.best(tags, language))) {
      all.forEach(
          (key, file) -> {
            if (Packs.pathOf(key).startsWith(tag + "/")) {
              files.put(key.substring(key.indexOf('/') + 1), file);
            }
          });
    }
  }

  static void addAll(Guides guides) {
    Map<String, SourcePath> books = guides.packs.own("data/patchouli_books", "/book.json");
    for (String language : books.isEmpty() ? List.<String>of() : guides.languages()) {
      Map<String, String> texts = guides.packs.texts(language);
      books.forEach(
          (id, file) ->
              new PatchouliBook(guides, id, guides.packs.read(file), language, texts).add(file));
    }
  }

  private void add(SourcePath origin) {
    files.forEach(
        (key, file) -> {
          String id = key.substring(key.indexOf('/') + 1);
          String category =
              Packs.pathOf(Objects.toString(guides.packs.read(file).get("category").value(), ""));
          if (key.startsWith("categories/")) {
            pages.putIfAbsent(id, folder.child(id + "/index.md"));
          } else if (key.startsWith("entries/")) {
            SourcePath within =
                Objects.requireNonNullElse(SourcePath.ROOT.resolve(category), SourcePath.ROOT);
            pages.put(
                id,
                folder.child(
                    within
                        .child(
                            id.replaceFirst("^" + Pattern.quote(category + "/"), "")
                                    .replace('/', '-')
                                + ".md")
                        .value()));
          }
        });
    guides.add(
        language,
        folder.child("index.md"),
        origin,
        plain(book.get("name")),
        null,
        markdown(book.get("landing_text")));
    files.forEach(
        (key, file) -> {
          DataNode data = guides.packs.read(file);
          String id = key.substring(key.indexOf('/') + 1);
          String title = plain(data.get("name"));
          if (key.startsWith("categories/") && data.isObject()) {
            String description = markdown(data.get("description"));
            guides.add(
                language,
                folder.child(id + "/index.md"),
                file,
                title,
                data.get("sortnum").value(),
                description.equals(title) ? "" : description);
          } else if (key.startsWith("entries/") && data.isObject()) {
            SourcePath page = requireNonNull(pages.get(id));
            guides.add(
                language, page, file, title, data.get("sortnum").value(), entry(data, title, page));
          }
        });
  }

  private String entry(DataNode entry, String title, SourcePath path) {
    List<String> parts = new ArrayList<>();
    List<DataNode> sheets = entry.get("pages").items();
    String icon = idOf(entry.get("icon").value());
    if (!sheets.isEmpty() && title.equals(new Names(texts::get, Messages.ENGLISH).given(icon))) {
      guides.describe(language, icon, textOf(sheets.get(0)), title, path);
    }
    for (DataNode page : sheets) {
      String heading =
          plain(page.get("title").isPresent() ? page.get("title") : page.get("heading"));
      parts.add(
          heading.isBlank() || heading.equals(title) ? "" : "## " + MarkdownText.escape(heading));
      List<String> recipes =
          Stream.of("recipe", "recipe2", "recipes")
              .flatMap(key -> page.get(key).items().stream())
              .flatMap(value -> Stream.of(String.valueOf(value.value()).split(";")))
              .map(Packs::id)
              .toList();
      List<String> items =
          new ArrayList<>(
              Stream.ofNullable(page.get("item").text()).map(PatchouliBook::idOf).toList());
      items.forEach(item -> parts.add(guides.item(item, texts)));
      recipes.stream()
          .map(guides::recipe)
          .filter(Objects::nonNull)
          .forEach(recipe -> recipe.ids(Recipe.Role.MAKES).limit(1).forEach(items::add));
      items.forEach(item -> guides.describe(language, item, textOf(page), title, path));
      parts.add(textOf(page));
      parts.add(guides.cards(recipes.stream()));
      for (String image : page.get("images").texts()) {
        SourcePath file =
            guides.packs.top("assets/textures", image.replaceFirst("textures/", ""), "");
        if (file != null) {
          guides.addPicture(folder.child("images/" + Packs.pathOf(image)), file);
          parts.add("!" + guides.link("", folder.child("images/" + Packs.pathOf(image))));
        }
      }
      page.get("entries").texts().stream()
          .map(id -> "entries/" + Packs.pathOf(id))
          .filter(files::containsKey)
          .forEach(
              key ->
                  parts.add(
                      "- "
                          + link(
                              MarkdownText.escape(
                                  plain(
                                      guides
                                          .packs
                                          .read(requireNonNull(files.get(key)))
                                          .get("name"))),
                              key.substring("entries/".length()))));
      Stream.ofNullable(page.get("url").text())
          .forEach(url -> parts.add(link(MarkdownText.escape(plain(page.get("link_text"))), url)));
      parts.add(
          String.valueOf(page.get("type").value()).matches("(patchouli:)?(multiblock|entity)")
              ? guides.onlyInGame(language)
              : "");
    }
    entry
        .get("extra_recipe_mappings")
        .object()
        .keySet()
        .forEach(item -> guides.describe(language, idOf(item), "", title, path));
    return parts.stream()
        .filter(part -> !part.isBlank())
        .map(String::strip)
        .collect(Collectors.joining("\n\n"));
  }

  /** An item may be followed by its count, its data, or other items. */
  private static String idOf(@Nullable Object stack) {
    return Packs.id(String.valueOf(stack).replaceFirst("(?s)[#{\\[,].*", ""));
  }

  private String textOf(DataNode page) {
    return markdown(page.isObject() ? page.get("text") : page);
  }

  private String translated(DataNode value) {
    Names names = new Names(texts::get, Messages.ENGLISH);
    String text =
        names.component(
            value.value() instanceof String key && texts.containsKey(key)
                ? Map.of("translate", key)
                : value.value());
    for (Map.Entry<String, String> macro : book.get("macros").textsByKey().entrySet()) {
      text =
          macro.getKey().matches("\\$\\((item|thing)\\)|")
              ? text
              : text.replace(macro.getKey(), macro.getValue());
    }
    return text.replace("/$", "$()").replace("<br>", "$(br)");
  }

  private String plain(DataNode value) {
    return COMMAND.matcher(translated(value)).replaceAll("").strip();
  }

  private String link(String label, String target) {
    SourcePath page =
        pages.get(target.replaceFirst("^" + Pattern.quote(namespace), "").replaceFirst("#.*", ""));
    return target.matches("https?://[^<>\\s]+")
        ? "[" + label + "](<" + target + ">)"
        : page == null ? label : guides.link(label, page);
  }

  /** A style holds until it is reset. Colours are dropped, and an item or a thing is bold. */
  private String markdown(DataNode value) {
    String text = translated(value) + "$()";
    StringBuilder out = new StringBuilder();
    String style = "";
    String target = "";
    int end = 0;
    for (Matcher command = COMMAND.matcher(text); command.find(); end = command.end()) {
      String run =
          MarkdownText.escapeRun(text.substring(end, command.start()), new StringBuilder())
              .toString();
      String styled =
          run.isBlank() || style.isEmpty() ? run : "<" + style + ">" + run + "</" + style + ">";
      out.append(run.isBlank() || target.isEmpty() ? styled : link(styled, target));
      String name = command.group(1);
      if (name.matches("br2?|2br|p|(li|list)\\d?")) {
        out.append(name.startsWith("l") ? "\n- " : "\n\n");
      } else if (name.startsWith("k:")) {
        out.append("<kbd>")
            .append(
                MarkdownText.escape(
                    texts.getOrDefault(
                        "key." + name.substring(2), Words.title(name.replaceFirst(".*[:.]", "")))))
            .append("</kbd>");
      } else if (name.startsWith("l:") || name.equals("/l")) {
        target = name.substring(2);
      } else if (name.matches("l|bold|item|thing|o|italics?|0|nocolor|reset|clear|r|")) {
        style = name.matches("l|bold|item|thing") ? "b" : name.matches("o|italics?") ? "i" : "";
        target = name.matches("reset|clear|r|") ? "" : target;
      }
    }
    return out.toString().replaceAll("\n +", "\n").strip();
  }
}
