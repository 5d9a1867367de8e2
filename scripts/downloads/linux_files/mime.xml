<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-solitaire-game+json">
    <comment>Solitaire game</comment>
    <comment xml:lang="de">Solitär-Partie</comment>
    <comment xml:lang="es">Partida de solitario</comment>
    <comment xml:lang="fr">Partie de solitaire</comment>
    <sub-class-of type="application/json"/>
    <icon name="$name"/>
    <glob pattern="*.solitaire.json"/>
    <!-- With a low weight, this claims a plain .json file only if its content matches too. -->
    <glob pattern="*.json" weight="10"/>
    <magic priority="70">
      <match type="string" offset="1:16" value="&quot;format&quot;: &quot;solitaire-game&quot;"/>
    </magic>
  </mime-type>
</mime-info>
