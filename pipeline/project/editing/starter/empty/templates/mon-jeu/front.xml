{#- Lengths are in mm, and type sizes in points. -#}
<face width="63" height="88" align="center">
  <text x="5" y="5" right="5" height="12" weight="bold" size="18" min-size="9" valign="middle">{{ card.name }}</text>
  <text x="5" y="20" right="5" bottom="5" size="12" min-size="7" valign="middle">{{ card.text | bold }}</text>
</face>
