package com.spawnite.wiki.internal.preset.minecraft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.settings.LanguageSettings;
import com.spawnite.wiki.internal.text.MarkdownText;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.value.Firsts;
import com.spawnite.wiki.internal.value.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The pages that a mod's books become, and what those say of each item. */
final class Guides {
  private static final int MOST_CARDS = 4;

  final Packs packs;
  final SourcePath top;
  private final Mod mod;
  private final Map<List<String>, String> about = new HashMap<>();
  private final Map<SourcePath, String> originals = new HashMap<>();

  Guides(Mod mod, Packs packs) {
    this.mod = mod;
    this.packs = packs;
    this.top = packs.game.source().pagesFolder();
  }

  /** Returns the site's languages, of which the first is the original. */
  List<String> languages() {
    LanguageSettings languages = packs.game.source().settings().languages();
    return Stream.concat(Stream.of(languages.first()), languages.declared().stream())
        .distinct()
        .toList();
  }

  /** Adds a page. A translation that says the same as its original is none. */
  void add(
      String language,
      SourcePath page,
      SourcePath origin,
      String title,
      @Nullable Object order,
      String body) {
    String text =
        "---\ntitle: "
            + Json.compact(title)
            + (order instanceof Number ? "\norder: " + order : "")
            + "\n---\n"
            + body
            + "\n";
    String original = originals.putIfAbsent(page, text);
    if (!text.equals(original)) {
      SourcePath path = (original == null ? top : top.child(language)).child(page.value());
      mod.addListed(path, origin, text.hashCode(), () -> text.getBytes(UTF_8));
    }
  }

  /** Publishes a picture beside the pages, where one of them shows it. */
  void addPicture(SourcePath path, SourcePath origin) {
    FileTree files = packs.game.source().files();
    if (!origin.equals(top.child(path.value()))) {
      mod.addListed(
          top.child(path.value()),
          origin,
          requireNonNull(files.find(origin)).version(),
          () -> files.read(origin));
    }
  }

  /** Keeps a file that is read here from also being a page as it is. */
  void replace(SourcePath origin) {
    mod.hide(origin);
  }

  String link(String label, SourcePath page) {
    return "[" + label + "](</" + top.child(page.value()) + ">)";
  }

  /** Notes what a page says of an item, unless another has said more. */
  void describe(String language, String item, String text, String title, SourcePath page) {
    String whole = text + "\n\n" + link("→ " + MarkdownText.escape(title), page);
    about.merge(
        List.of(language, item),
        whole.strip(),
        (old, other) -> old.startsWith("[→") && !text.isBlank() ? other : old);
  }

  @Nullable String about(String language, String item) {
    return Firsts.of(List.of(language, languages().get(0)), tag -> about.get(List.of(tag, item)));
  }

  /** Returns a link to an item, or its name where it has no page. */
  String item(String id, Map<String, String> texts) {
    return mod.hasEntry(id)
        ? ":entry[item:" + id + "]"
        : MarkdownText.escape(new Names(texts::get, Messages.ENGLISH).item(id));
  }

  @Nullable Recipe recipe(String id) {
    return mod.recipes.all.get(id);
  }

  String cards(Stream<String> recipes) {
    return recipes
        .filter(id -> recipe(id) != null)
        .limit(MOST_CARDS)
        .map(id -> "\n\n::card[recipe:" + id + "]\n\n")
        .collect(Collectors.joining());
  }

  String cardsFor(String item) {
    return cards(
        mod.recipes.all.values().stream()
            .filter(recipe -> recipe.ids(Recipe.Role.MAKES).anyMatch(item::equals))
            .map(recipe -> recipe.id));
  }

  /** Says that a part of a page needs the running game. */
  String onlyInGame(String language) {
    return "\n\n*" + MarkdownText.escape(mod.message(language, "minecraft.in-game")) + "*\n\n";
  }
}
