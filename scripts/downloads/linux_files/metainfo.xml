<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.solitaire_framework.solitaire</id>
  <name>Solitaire</name>
  <name xml:lang="de">Solitär</name>
  <name xml:lang="es">Solitario</name>
  <summary>Card games for one player</summary>
  <summary xml:lang="de">Kartenspiele für eine Person</summary>
  <summary xml:lang="es">Juegos de cartas para una persona</summary>
  <summary xml:lang="fr">Jeux de cartes pour un joueur</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The solitaire-framework authors</developer_name>
  <description>
    <p>
      Play Yukon, Klondike, FreeCell, Spider and many more solitaires, by mouse, keyboard or
      screen reader. Every move is saved as you make it.
    </p>
    <ul>
      <li>Hints say why a move is good, and never peek at face-down cards</li>
      <li>A review grades every move, and tells mistakes from bad luck</li>
      <li>Lessons teach Yukon, and every game has a daily challenge</li>
      <li>A designer makes a new game from your choice of rules</li>
    </ul>
  </description>
  <launchable type="desktop-id">$name.desktop</launchable>
  <provides>
    <binary>solitaire</binary>
    <binary>solitaire-cli</binary>
    <mediatype>application/x-solitaire-game+json</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
