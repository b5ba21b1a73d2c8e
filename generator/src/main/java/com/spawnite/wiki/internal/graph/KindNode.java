package com.spawnite.wiki.internal.graph;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.java.Doc;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.kind.builtin.KindRole;
import com.spawnite.wiki.internal.kind.draft.KindInfo;
import com.spawnite.wiki.internal.kind.style.Edition;
import com.spawnite.wiki.internal.kind.style.KindStyle;
import com.spawnite.wiki.internal.kind.style.PropertyStyle;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.value.Numeral;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A kind in the wiki. Complete once the {@link Wiki} is built. */
public final class KindNode implements Node {
  private final Catalog.Kind kind;
  private final KindRole role;
  private final Edition edition;
  private final Messages messages;
  private final OutputPath url;
  private final String title;
  private final String singularTitle;
  final List<EntryNode> entries = new ArrayList<>();
  private final Lazy<Map<String, Long>> countByFoldedName =
      new Lazy<>(
          () ->
              entries.stream()
                  .collect(groupingBy(entry -> PagePaths.folded(entry.name()), counting())));
  List<EntryNode> listed = entries;
  @Nullable Target image;
  @Nullable PageNode introduction;
  @Nullable Reference reference;

  KindNode(Catalog.Kind kind, Edition edition, Messages messages) {
    this.edition = edition;
    this.messages = messages;
    this.title = kind.info().forSeveral(messages);
    this.singularTitle = kind.info().forOne(messages);
    this.kind = kind;
    this.role = KindRole.of(kind.name());
    this.url = SiteLayout.kind(kind.name());
  }

  public String name() {
    return kind.name();
  }

  public KindInfo info() {
    return kind.info();
  }

  /** Tells whether the game has a registry, data or code that lists it. */
  public boolean isRegisteredByGame() {
    return kind.registeredByGame();
  }

  /** Returns what readers call its entries: Items. */
  @Override
  public String title() {
    return title;
  }

  public String singularTitle() {
    return singularTitle;
  }

  public KindStyle style() {
    return edition.styleOf(name());
  }

  /** Returns a number, or the value of a declared property, as it reads. Other values give null. */
  public @Nullable String format(String path, @Nullable Object value) {
    PropertyStyle declared =
        style()
            .properties()
            .getOrDefault(path, value instanceof Numeral ? PropertyStyle.UNSTYLED : null);
    return declared == null || value == null ? null : declared.format(value, messages);
  }

  /** Returns what readers call a property. */
  public String labelOf(String path) {
    PropertyStyle style = edition.styleOf(name(), path);
    return style == null ? path : style.label();
  }

  /** Returns how a value beside its links, or a column of a list of objects, reads. */
  public PropertyStyle styleOfPart(String path, String key) {
    PropertyStyle declared = style().properties().get(path);
    PropertyStyle plain = PropertyStyle.plain(key).in(messages);
    return declared != null
        ? declared
        : plain.relabelled(messages.getOrElse("related." + key, plain.label()));
  }

  OutputPath addressOf(EntryId entry) {
    return edition.addressOf(entry);
  }

  /** Tells whether it is the API reference, which lists its packages and claims no page's file. */
  public boolean isApi() {
    return name().equals(Doc.KIND) && entries.stream().anyMatch(EntryNode::isApi);
  }

  public KindRole role() {
    return role;
  }

  @Override
  public OutputPath url() {
    return url;
  }

  /** Returns its entries by tier, then by name. Stubs are left out, unless it has nothing else. */
  public List<EntryNode> entries() {
    return listed;
  }

  public List<EntryNode> entriesAndStubs() {
    return entries;
  }

  public @Nullable Target image() {
    return image;
  }

  public Tier tier() {
    return entries.isEmpty() ? Tier.UNUSED : entries.get(0).tier();
  }

  /** Returns the game's introduction to this kind. */
  public @Nullable PageNode introduction() {
    return introduction;
  }

  /** Returns the engine's page about this kind. */
  public @Nullable Reference reference() {
    return reference;
  }

  boolean hasNamesThatDifferInCase(String name) {
    return countByFoldedName.get().getOrDefault(PagePaths.folded(name), 0L) > 1;
  }
}
