<face width="63" height="88" fill="#2c6e49">
  <text padding="6" font="round" size="24" min-size="9" color="white" align="center" valign="middle">{{ game.title }}</text>
</face>
