# The answer to get_history, with a row for each sitting.
name: Tautulli
# It gives only the latest viewings, so the earlier versions still count.
versions: add
columns: [watched_status, percent_complete, media_type]
roles:
  title: title
  year: year
  id: guid
  series: grandparent_title
  season: parent_media_index
  episode: media_index
  date: started
  played: [play_duration, duration]
  profile: [friendly_name, user]
skip-if: {media_type: [track, clip, photo], live: "1"}
