# Paste this at api.slack.com/apps under "Create New App", "From a manifest". See docs/slack.md.
display_information:
  name: OEQA
  description: Answers questions about sea-use projects, in Chinese and English.
  background_color: "#0b4f6c"
features:
  app_home:
    home_tab_enabled: false
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  agent_view:
    agent_description: Ask about any project in the register. 可以询问台账里的任何用海项目。
  bot_user:
    display_name: oeqa
    always_online: false
  slash_commands:
    - command: /oeqa
      description: Ask about a sea-use project; only you see the answer
      usage_hint: question, watch question, watches, or help
      should_escape: true
oauth_config:
  scopes:
    bot:
      - app_mentions:read
      - assistant:write
      - channels:history
      - channels:read
      - chat:write
      - commands
      - files:read
      - files:write
      - groups:history
      - groups:read
      - im:history
      - im:read
      - im:write
      - mpim:history
      - mpim:read
settings:
  event_subscriptions:
    bot_events:
      - app_home_opened
      - app_mention
      - message.channels
      - message.groups
      - message.im
      - message.mpim
  interactivity:
    is_enabled: true
  socket_mode_enabled: true
  org_deploy_enabled: false
  token_rotation_enabled: false
