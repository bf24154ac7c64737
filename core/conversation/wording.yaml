# What the bot says about the conversation itself. Answers are worded in core/answer.

# Commands, as described in menus
command_start: {zh: 认识一下这个机器人, en: Meet the bot}
command_help: {zh: 看看可以问什么, en: See what you can ask}
command_ask: {zh: 提一个问题（在群里用）, en: Ask a question (for groups)}
command_forget: {zh: 删除我的提问和评价, en: Erase my questions and votes}
unknown_command:
  zh: 没有这个命令。直接提问即可，或发送 /help 查看示例。
  en: I have no such command. Just ask your question, or send /help for examples.
ask_in_groups:
  zh: 在群里，请用“/ask 问题”提问，或回复我的消息。
  en: In a group, write /ask and your question, or reply to one of my messages.
edits:
  zh: 问题发出后再修改文字，我会重新回答。
  en: If you edit a question's text, I answer it again.
status:
  zh: 数据第 {revision} 版：{sources} 个来源，{projects} 个项目。模型：{model}。
  en: "Data revision: {revision}. Sources: {sources}. Projects: {projects}. Model: {model}."

# Access and limits
stranger:
  zh: 我只回答已获授权的人。如需开通，请把您的 ID {user} 发给{contact}。
  en: I only answer people who have been given access. To get it, send your id, {user}, to {contact}.
stranger_in_group:
  zh: 我只回答已获授权的人和群。如需开通，请把您的 ID {user} 或本群的 ID {chat} 发给{contact}。
  en: >-
    I only answer people and groups that have been given access. To get it, send your id, {user},
    or this group's, {chat}, to {contact}.
outsider:
  zh: 我只回答本工作区的成员，也不在与外部共享的频道里回答。如有需要，请联系{contact}。
  en: >-
    I only answer members of this workspace, and not in channels shared outside it. If you need
    access, ask {contact}.
default_contact: {zh: 这个机器人的管理员, en: whoever runs this bot}
administrators_only: {zh: 这个命令只有管理员能用。, en: Only an administrator can use that command.}
too_fast:
  zh: 消息有点多，我每分钟最多回答每人 {limit} 条。请稍等一分钟再问。
  en: That is more than the {limit} messages a minute that I take from one person. Please wait a minute, then ask again.
too_long:
  zh: 这条消息太长了，我最多能读 {limit} 个字符。请缩短一些，或分成几个问题。
  en: That message is longer than the {limit} characters that I read. Please shorten it, or ask one question at a time.
no_files:
  zh: 我不读取聊天里的文件。请用文字提问；新数据由管理员用 oeqa import 导入。
  en: I do not read files sent in chat. Please ask in words; an administrator adds data with oeqa import.
dead_button:
  zh: 这个按钮在这里不能用了。请重新提问。
  en: That button no longer works here. Please ask the question again.
apology:
  zh: 抱歉，我这边出了问题，没能回答。请再试一次；如果仍然不行，请把编号 {reference} 告诉管理员。
  en: Sorry, something went wrong on my side. Please try again; if it keeps happening, quote reference {reference} to whoever runs this bot.
graph_down:
  zh: 抱歉，我暂时查不到数据（编号 {reference}）。请过几分钟再问。
  en: Sorry, I cannot reach the data just now (reference {reference}). Please ask again in a few minutes.
attachment_failed:
  zh: 抱歉，图片或文件没能发出（编号 {reference}）。
  en: Sorry, I could not send the picture or file (reference {reference}).
location: {zh: "{longitude}, {latitude} 附近的项目", en: "Projects near {longitude}, {latitude}"}

# Feedback
thanks: {zh: 谢谢反馈。, en: Thanks for the feedback.}
what_was_wrong: {zh: 已记录。哪里不对？, en: Noted. What was wrong?}
what_was_meant:
  zh: 已记录。您想问的是下面哪一个？或者是别的地方不对？
  en: Noted. Did you mean one of these, or was something else wrong?
button_misread: {zh: 理解错了, en: Misread me}
button_wrong_project: {zh: 项目不对, en: Wrong project}
button_wrong_data: {zh: 数据有误, en: Wrong data}
button_comment: {zh: 写几句, en: Comment}
button_cancel: {zh: 取消, en: Cancel}
misread:
  zh: 谢谢，已记下是我理解错了。请换个说法再问一次。
  en: Thanks, I have noted that I misread you. Please try again in other words.
wrong_project:
  zh: 谢谢，已记下项目不对。请用项目全称或证书编号再问一次。
  en: Thanks, I have noted that it was the wrong project. Please ask again with its full name or certificate number.
wrong_data:
  zh: 谢谢，已记下数据有误。如果您知道正确的内容，可以写几句。
  en: Thanks, I have noted that the data is wrong. If you know what is right, add a comment.
write_comment:
  zh: 请回复这条消息，写下您的意见。您在 {minutes} 分钟内发的下一条消息会记为意见，不作回答。
  en: Please reply to this with your comment. I will save your next message, within {minutes} minutes, instead of answering it.
comment_saved: {zh: 谢谢，您的意见已记录。, en: "Thanks, your comment is saved."}
comment_cancelled: {zh: 好的，不写了。请继续提问。, en: "All right, no comment. Ask away."}

# Erasing
forget_confirm:
  zh: 这会从我的记录里永久删除您的全部提问、评价和意见，包括由此得到的训练例句。聊天软件里的消息不受影响。
  en: >-
    This erases all your questions, votes and comments from my records for good, with any training
    examples made from them. The messages in your chat app stay.
button_forget: {zh: 删除我的记录, en: Erase my records}
forgotten:
  zh: 已删除您的记录：{messages} 条消息，{votes} 个评价。
  en: "Your records are erased. Messages: {messages}. Votes: {votes}."

# The terminal
terminal_welcome: {zh: 请提问，中英文都可以。, en: "Ask about your projects, in Chinese or English."}
terminal_empty:
  zh: 还没有数据。请运行 oeqa import 文件名，或用 oeqa demo 试用。
  en: There is no data yet. Run oeqa import FILE, or try oeqa demo.
terminal_demo:
  zh: 演示：这份台账里的项目、权利人和数字都是虚构的，与您的数据无关。试试：
  en: "Demo: every project, holder and figure in this register is made up, and your own data is not touched. Try:"
terminal_keys:
  zh: 输入 /1、/2… 点按钮，+ 或 - 评价回答，/quit 退出。
  en: Type /1, /2… to press a button, + or - to rate an answer, and /quit to leave.
terminal_no_button: {zh: 没有这个按钮。, en: There is no such button.}
terminal_saved: {zh: "已保存：{path}", en: "Saved: {path}"}
terminal_not_saved: {zh: "文件没能保存：{cause}", en: "The file could not be saved: {cause}"}
